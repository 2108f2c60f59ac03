import type { Move, Square } from "../api/types";
import { candidates, mustCapture, targets, type Entry } from "./entry";
import { startOf } from "./position";

/** What to point out to the player whose turn it is, by eye and by ear alike. */
export interface Guide {
  movable: Set<Square>;
  forced: boolean;
  next: Set<Square>;
  last: Set<Square>;
  /** The captures of several hops that are still open. */
  routes: Move[];
  jumped: Square[];
}

export function guideFor(legal: Move[], entry: Entry | null): Guide {
  const moves = entry ? candidates(legal, entry) : [];
  const hops = entry ? entry.path.length - 1 : 0;
  return {
    movable: new Set(hops > 0 ? [] : legal.map(startOf)),
    forced: mustCapture(legal),
    ...(entry ? targets(legal, entry) : { next: new Set(), last: new Set() }),
    routes: moves.filter((move) => move.path.length > 2),
    jumped: moves[0]?.captures.slice(0, hops) ?? [],
  };
}
