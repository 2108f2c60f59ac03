// Turns the squares that a player picks into one of the server's legal moves.
import { endOf, startOf, type Position } from "../model/position";
import type { Move, Side, Square } from "../model/types";
import { distinct, type Route } from "./routes";

/** A move being entered: the piece's square and the hops so far. */
export interface Entry {
  path: Square[];
  /** The last square, once the player has picked one that several captures share. */
  goal?: Square;
}

/** A move entered before its turn. The board knows no rules, so it may turn out to be illegal. */
export interface Premove {
  from: Square;
  to: Square;
}

export interface Choices {
  side: Side;
  position: Position;
  routes: Route[];
}

export type Step =
  | { kind: "enter"; entry: Entry }
  | { kind: "play"; route: Route }
  | { kind: "premove"; premove: Premove }
  | { kind: "refuse"; path: Square[] }
  | { kind: "clear" };

/** The routes that an entry could still become. */
export function candidates<T extends Move>(routes: T[], { path, goal }: Entry): T[] {
  return routes.filter(
    (move) =>
      path.every((square, hop) => move.path[hop] === square) && (!goal || endOf(move) === goal),
  );
}

/** The squares to offer: the next hop of each candidate, and where the longer ones end. */
export function targets(routes: Move[], entry: Entry): { next: Set<Square>; last: Set<Square> } {
  const moves = candidates(routes, entry);
  const next = new Set(moves.flatMap((move) => move.path[entry.path.length] ?? []));
  return { next, last: new Set(moves.map(endOf).filter((square) => !next.has(square))) };
}

export function only<T>(items: T[]): T | undefined {
  return items.length === 1 ? items[0] : undefined;
}

/** The legal move that the hops so far make, for a piece that may stop where it could go on. */
export function stopAt<T extends Move>(routes: T[], { path }: Entry): T | undefined {
  return candidates(routes, { path }).find((move) => move.path.length === path.length);
}

function extend(routes: Route[], entry: Entry, square: Square): Step | undefined {
  const stop = square === endOf(entry) && stopAt(routes, entry);
  if (stop) return { kind: "play", route: stop };

  const hopped = { ...entry, path: [...entry.path, square] };
  const onward = distinct(candidates(routes, hopped));
  if (onward.length > 0) {
    const route = only(onward);
    const settled = route && (entry.goal !== undefined || route.path.length === hopped.path.length);
    return settled ? { kind: "play", route } : { kind: "enter", entry: hopped };
  }

  const open = candidates(routes, entry);
  const ending = distinct(open.filter((route) => endOf(route) === square));
  if (ending.length > 1) return { kind: "enter", entry: { ...entry, goal: square } };

  const passing = distinct(open.filter(({ path }) => path.includes(square, entry.path.length)));
  const route = only(ending) ?? only(passing);
  return route && { kind: "play", route };
}

/** What picking a square does, given what was picked before. */
export function pick(choices: Choices, entry: Entry | null, square: Square): Step {
  const { side, position, routes } = choices;
  const step = entry && extend(routes, entry, square);
  if (step) return step;
  if (entry && square === endOf(entry)) return { kind: "clear" };

  const piece = position.get(square);
  if (piece?.side === side) return { kind: "enter", entry: { path: [square] } };
  if (entry) return { kind: "refuse", path: [...entry.path, square] };
  if (piece) return { kind: "clear" };

  // Only captures are played from their last square alone: a stray click must not make a step.
  const ending = routes.filter((route) => route.captures.length > 0 && endOf(route) === square);
  const route = only(distinct(ending));
  if (route) return { kind: "play", route };
  const start = only([...new Set(ending.map(startOf))]);
  return start ? { kind: "enter", entry: { path: [start], goal: square } } : { kind: "clear" };
}

export function mustCapture(legal: Move[]): boolean {
  return legal.length > 0 && legal.every((move) => move.captures.length > 0);
}
