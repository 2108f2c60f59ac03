import { signal } from "@preact/signals";
import { audioContext, chime, knock } from "./synth";

const TUNES = {
  start: [3, 10],
  win: [3, 7, 10, 15],
  loss: [3, -2, -6],
  draw: [3, 3],
  notice: [10, 15],
  message: [17],
  lowTime: [19, 19, 19],
  refusal: [-14],
};

const PITCH = { step: 230, capture: 320, perHop: 28 };

export const soundOn = signal(true);

const audible = () => (soundOn.peek() ? audioContext() : undefined);

export function playSound(tune: keyof typeof TUNES, delayMs = 0): void {
  const audio = audible();
  if (audio) chime(audio, delayMs / 1000, TUNES[tune]);
}

/** A knock for each landing, so many milliseconds from now. Those of a capture climb in pitch. */
export function playMoveSound(
  { captures, crowns }: { captures: unknown[]; crowns?: boolean },
  landingsMs: number[],
): void {
  const audio = audible();
  if (!audio) return;
  const pitch = captures.length > 0 ? PITCH.capture : PITCH.step;
  landingsMs.forEach((ms, hop) => knock(audio, ms / 1000, pitch + hop * PITCH.perHop));
  if (crowns) chime(audio, (landingsMs.at(-1) ?? 0) / 1000 + 0.08, [15, 22], 0.07);
}
