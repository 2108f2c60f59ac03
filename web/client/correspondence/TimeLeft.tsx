import { TreePalm } from "lucide-preact";
import type { Game } from "../api/types";
import { t } from "../text";
import { holidayEnd, HOUR_MS, timeLeftMs } from "./deadline";
import { writeDuration } from "./duration";
import { useNow } from "./now";

/** Below this the time left changes colour. */
const LOW_MS = 6 * HOUR_MS;

/** The time that the side to move has left, and whether it stands still for a holiday. */
export function TimeLeft({ game }: { game: Game }) {
  const now = useNow();
  const ms = timeLeftMs(game, now);
  const holiday = Boolean(holidayEnd(game, now));
  const spoken = t.slowGame.timeLeft(writeDuration(ms, "long"));
  return (
    <span class="time-left" data-low={!holiday && ms < LOW_MS} data-holiday={holiday}>
      {holiday && <TreePalm size="1em" role="img" aria-label={t.slowGame.onHoliday} />}
      <span aria-hidden>{writeDuration(ms, "narrow")}</span>
      <span class="visually-hidden">{spoken}</span>
    </span>
  );
}
