import { useEffect, useState } from "preact/hooks";
import type { Side } from "../../api/types";
import { remainingMs } from "../clockTime";
import type { Table } from "../state/table";

/** A gift is 15 s. Two readings of a clock differ by far less for any ordinary reason. */
const LEAST_GAIN_MS = 10_000;

/** Whether a side's clock has gained time without a move. It stays true for a round of moves. */
export function useTimeAdded(table: Table, side: Side): boolean {
  const [addedAt, setAddedAt] = useState(-Infinity);
  useEffect(() => {
    let before = { game: table.game.peek(), readAt: table.readAt };
    return table.game.subscribe((game) => {
      const { clocks, revision } = before.game;
      if (clocks && game.clocks && game.revision === revision) {
        const expected = remainingMs(clocks, side, table.readAt - before.readAt);
        if (remainingMs(game.clocks, side, 0) - expected > LEAST_GAIN_MS) setAddedAt(revision);
      }
      before = { game, readAt: table.readAt };
    });
  }, [table, side]);
  const { revision, seats } = table.game.value;
  return revision < addedAt + seats.length;
}
