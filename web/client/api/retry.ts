import { Problem } from "./problem";

const FIRST_MS = 250;
const LONGEST_MS = 4000;

/** Jitter keeps the players of a restarted server from all coming back at once. */
export function backoffMs(failures: number): number {
  return Math.min(LONGEST_MS, FIRST_MS * 2 ** failures) * (0.5 + Math.random() / 2);
}

/** Repeats a request that is safe to repeat for as long as it fails for a passing reason. */
export async function retry<T>(request: () => Promise<T>, attempts: number): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof Problem && error.transient) || failures + 1 >= attempts) throw error;
      const wait = Math.max(error.retryAfterMs, backoffMs(failures));
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
}
