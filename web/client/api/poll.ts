/** How often to ask after something that the socket should report, in case its frame is lost. */
export const RECHECK_MS = 3000;

/** Asks now, and again a pause after each answer or failure, until the returned function is called. */
export function poll<T>(ask: () => Promise<T>, pauseMs: number, hear: (answer: T) => void) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;

  async function round() {
    // A failure needs no word of its own: the header says when the connection is lost.
    const answer = await ask().catch(() => undefined);
    if (stopped) return;
    timer = setTimeout(() => void round(), pauseMs);
    if (answer !== undefined) hear(answer);
  }

  void round();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
