// The client holds no rules, so a move entered ahead of its turn is only a wish.
import type { Move, Side, Square } from "../api/types";
import { only, type Entry, type Step } from "./entry";
import { endOf, startOf, type Position } from "./position";

export interface Premove {
  from: Square;
  to: Square;
}

/** What picking a square does while the opponent thinks. Any square may be free by then. */
export function pickAhead(
  side: Side,
  position: Position,
  entry: Entry | null,
  square: Square,
): Step {
  if (entry && startOf(entry) === square) return { kind: "clear" };
  if (position.get(square)?.side === side) return { kind: "enter", entry: { path: [square] } };
  return entry
    ? { kind: "premove", premove: { from: startOf(entry), to: square } }
    : { kind: "clear" };
}

/** The one legal move that the wish names, by its last square or else by its first hop. */
export function moveFor({ from, to }: Premove, legal: Move[]): Move | undefined {
  const own = legal.filter((move) => startOf(move) === from);
  return only(own.filter((move) => endOf(move) === to || move.path[1] === to));
}
