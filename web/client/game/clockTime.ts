import type { Clocks, Side } from "../api/types";

/** Below this a clock shows tenths and changes colour. */
export const LOW_MS = 10_000;

export function remainingMs(clocks: Clocks, side: Side, elapsedMs: number): number {
  const spent = clocks.running === side ? elapsedMs : 0;
  return Math.max(0, (clocks.remaining_ms[side] ?? 0) - spent);
}

/** Rounds down, so that a clock never promises time that is not there. */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (n: number) => String(n).padStart(2, "0");
  if (hours > 0) return `${hours}:${two(minutes)}:${two(seconds % 60)}`;
  const tenths = ms < LOW_MS ? `.${Math.floor(ms / 100) % 10}` : "";
  return `${minutes}:${two(seconds % 60)}${tenths}`;
}
