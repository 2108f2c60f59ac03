import type { TimeControl } from "../api/types";

export const CLOCKS = {
  none: null,
  bullet: { initial_s: 60, increment_s: 1 },
  blitz: { initial_s: 180, increment_s: 2 },
  quick: { initial_s: 300, increment_s: 3 },
  rapid: { initial_s: 600, increment_s: 5 },
  classical: { initial_s: 1800, increment_s: 20 },
} satisfies Record<string, TimeControl | null>;

export type PresetName = keyof typeof CLOCKS;
export type ClockName = PresetName | "custom";
/** A game against a person may have days for each move in place of a clock. */
export type PaceName = ClockName | "days";

/** A clock as the player types it. */
export interface CustomClock {
  minutes: number;
  seconds: number;
  /** What the seconds are. */
  bonus: "increment" | "delay";
}

export function toTimeControl({ minutes, seconds, bonus }: CustomClock): TimeControl {
  const initial_s = Math.round(60 * minutes);
  return bonus === "delay" && seconds > 0
    ? { initial_s, increment_s: 0, delay_s: seconds }
    : { initial_s, increment_s: seconds };
}

export const isSameClock = (one: TimeControl | null, other: TimeControl | null) =>
  one?.initial_s === other?.initial_s &&
  one?.increment_s === other?.increment_s &&
  one?.delay_s === other?.delay_s;
