import { useEffect } from "preact/hooks";
import type { Game, Side } from "../../api/types";
import { isCorrespondence } from "../../correspondence/deadline";
import { kindOf } from "../../players/seats";
import { playSound } from "../../sound/sounds";
import { LOW_MS, remainingMs } from "../clockTime";
import type { Table } from "../state/table";
import { describeOutcome } from "../status/outcome";

/** The sound of the result waits for that of the last move. */
const AFTER_MOVE_MS = 450;

function playChangeSound(before: Game, game: Game, side: Side | undefined): void {
  if (game.outcome && !before.outcome) {
    const { result } = describeOutcome(game, game.outcome, side);
    playSound(result === "none" ? "notice" : result, AFTER_MOVE_MS);
  } else if (game.draw_offers.some((by) => by !== side && !before.draw_offers.includes(by))) {
    playSound("notice");
  } else if (game.takeback_asked_by && !before.takeback_asked_by) {
    if (side && game.takeback_asked_by !== side) playSound("notice");
  }
}

/**
 * Plays the sounds of a game other than its moves: start, offers, refusal, low time and result.
 */
export function useGameSounds(table: Table, side: Side | undefined): void {
  useEffect(() => {
    let before = table.game.peek();
    // Whoever waited for an opponent may be looking at another tab.
    const fresh = !before.outcome && before.moves.length < before.seats.length;
    if (side && fresh && kindOf(before) === "people" && !isCorrespondence(before))
      playSound("start");
    return table.game.subscribe((game) => {
      playChangeSound(before, game, side);
      before = game;
    });
  }, [table, side]);

  useEffect(() => table.refusal.subscribe((problem) => problem && playSound("refusal")), [table]);

  const { clocks } = table.game.value;
  useEffect(() => {
    if (!side || clocks?.running !== side) return;
    const untilLow = remainingMs(clocks, side, performance.now() - table.readAt) - LOW_MS;
    if (untilLow < 0) return;
    const timer = setTimeout(() => playSound("lowTime"), untilLow);
    return () => clearTimeout(timer);
  }, [table, clocks, side]);
}
