import { CalendarDays, Flame, Timer, Zap } from "lucide-preact";
import type { Standing } from "../api/types";
import { t } from "../text";

const SPEEDS = [
  ["bullet", Zap],
  ["blitz", Flame],
  ["rapid", Timer],
  ["correspondence", CalendarDays],
] as const;

/** The speeds at which a player has a rating, the fastest first. */
export function ratingsBySpeed({ speeds }: Standing) {
  return SPEEDS.flatMap(([speed, icon]) => {
    const rating = speeds[speed];
    const name = speed === "correspondence" ? t.lobby.slow : t.lobby.paces[speed];
    return rating ? [{ speed, icon, name, ...rating }] : [];
  });
}
