import { t } from ".";
import type { Challenge, TimeControl } from "../api/types";

export const writeTimeControl = ({ initial_s, increment_s, delay_s }: TimeControl) =>
  delay_s
    ? t.terms.withDelay({ minutes: initial_s / 60, seconds: delay_s })
    : t.terms.timeControl({ minutes: initial_s / 60, seconds: increment_s });

/** How much time a game gives: a clock, days for each move, or no limit. */
export function writePace({ clock, days_per_move }: Pick<Challenge, "clock" | "days_per_move">) {
  if (days_per_move) return t.terms.daysPerMove(days_per_move);
  return clock ? writeTimeControl(clock) : t.terms.noClock;
}
