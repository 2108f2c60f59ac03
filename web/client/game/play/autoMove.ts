import { useEffect } from "preact/hooks";
import { only } from "../../board/input/entry";
import { settings } from "../../user/settings";
import type { Table } from "../state/table";

/** The pause lets the player see the opponent's move first. */
const PAUSE_MS = 600;

/** Plays the only legal move for a player who has asked for that. It may still need confirming. */
export function useAutomaticMove(table: Table, mayMove: boolean): void {
  const { legal, redoable_plies, revision } = table.game.value;
  // After a takeback it would replay the move at once, and bar the way further back.
  const wanted = mayMove && settings.value.auto_move && redoable_plies === 0 && !table.takenBack;
  const due = wanted && legal.length === 1;

  useEffect(() => {
    if (!due) return;
    const timer = setTimeout(() => {
      const game = table.game.peek();
      const move = game.revision === revision && !game.outcome && only(game.legal);
      if (move) void table.play(move);
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [table, due, revision]);
}
