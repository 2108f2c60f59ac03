import { endOf, startOf } from "../model/position";
import type { Square } from "../model/types";
import { candidates, mustCapture, stopAt, targets, type Entry } from "./entry";
import { distinct, type Route } from "./routes";

/**
 * The squares and routes to highlight for the player to move, which screen readers are told too.
 */
export interface Guide {
  movable: Set<Square>;
  forced: boolean;
  next: Set<Square>;
  last: Set<Square>;
  /** Where the piece in hand stands, if it may stop there. */
  stop: Square | undefined;
  /** The captures of several hops that are still open. */
  routes: Route[];
  jumped: Square[];
}

export function guideFor(routes: Route[], entry: Entry | null): Guide {
  const open = entry ? distinct(candidates(routes, entry)) : [];
  const hops = entry ? entry.path.length - 1 : 0;
  return {
    movable: new Set(hops > 0 ? [] : routes.map(startOf)),
    forced: mustCapture(routes),
    ...(entry ? targets(routes, entry) : { next: new Set(), last: new Set() }),
    stop: entry && stopAt(routes, entry) ? endOf(entry) : undefined,
    routes: open.filter(({ path }) => path.length > 2),
    jumped: open[0]?.captures.slice(0, hops) ?? [],
  };
}

/** The squares worth picking now: where the piece in hand can go, or else the pieces that can. */
export function offered({ movable, next, last, stop }: Guide): Square[] {
  return next.size > 0 ? [...next, ...last, ...(stop ? [stop] : [])] : [...movable];
}
