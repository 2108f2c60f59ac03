// Turns the squares that a player picks into one of the server's legal moves.
import type { Move, Side, Square } from "../api/types";
import { endOf, startOf, type Position } from "./position";

/** A move being entered: the piece's square and the hops so far. */
export interface Entry {
  path: Square[];
  /** The last square, once the player has picked one that several captures share. */
  goal?: Square;
}

export interface Choices {
  side: Side;
  position: Position;
  legal: Move[];
}

export type Step =
  | { kind: "enter"; entry: Entry }
  | { kind: "play"; move: Move }
  | { kind: "refuse"; path: Square[] }
  | { kind: "clear" };

/** The legal moves that an entry could still become. */
export function candidates(legal: Move[], { path, goal }: Entry): Move[] {
  return legal.filter(
    (move) =>
      path.every((square, hop) => move.path[hop] === square) && (!goal || endOf(move) === goal),
  );
}

/** The squares to offer: the next hop of each candidate, and where the longer ones end. */
export function targets(legal: Move[], entry: Entry): { next: Set<Square>; last: Set<Square> } {
  const moves = candidates(legal, entry);
  const next = new Set(moves.flatMap((move) => move.path[entry.path.length] ?? []));
  return { next, last: new Set(moves.map(endOf).filter((square) => !next.has(square))) };
}

function only<T>(items: T[]): T | undefined {
  return items.length === 1 ? items[0] : undefined;
}

function extend(legal: Move[], entry: Entry, square: Square): Step | undefined {
  const hopped = { ...entry, path: [...entry.path, square] };
  const onward = candidates(legal, hopped);
  if (onward.length > 0) {
    const move = only(onward);
    const settled = move && (entry.goal !== undefined || move.path.length === hopped.path.length);
    return settled ? { kind: "play", move } : { kind: "enter", entry: hopped };
  }

  const moves = candidates(legal, entry);
  const ending = moves.filter((move) => endOf(move) === square);
  if (ending.length > 1) return { kind: "enter", entry: { ...entry, goal: square } };

  // The server lists one route for each move. A player who goes round a ring the other way
  // starts with a square from late in that route, and means the same move.
  const passing = moves.filter((move) => move.path.includes(square, entry.path.length));
  const move = only(ending) ?? only(passing);
  return move && { kind: "play", move };
}

/** What picking a square does, given what was picked before. */
export function pick(choices: Choices, entry: Entry | null, square: Square): Step {
  const { side, position, legal } = choices;
  const step = entry && extend(legal, entry, square);
  if (step) return step;
  if (entry && square === endOf(entry)) return { kind: "clear" };

  const piece = position.get(square);
  if (piece?.side === side) return { kind: "enter", entry: { path: [square] } };
  if (piece) return { kind: "clear" };
  if (entry) return { kind: "refuse", path: [...entry.path, square] };

  // Only captures are played from their last square alone: a stray click must not make a step.
  const ending = legal.filter((move) => move.captures.length > 0 && endOf(move) === square);
  const move = only(ending);
  if (move) return { kind: "play", move };
  const start = only([...new Set(ending.map(startOf))]);
  return start ? { kind: "enter", entry: { path: [start], goal: square } } : { kind: "clear" };
}

export function mustCapture(legal: Move[]): boolean {
  return legal.length > 0 && legal.every((move) => move.captures.length > 0);
}
