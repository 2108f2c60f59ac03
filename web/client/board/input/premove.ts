import { endOf, startOf, type Position } from "../model/position";
import type { Move, Side, Square } from "../model/types";
import { only, type Entry, type Premove, type Step } from "./entry";

/** What picking a square does while the opponent thinks. Any square may be free by then. */
export function pickPremove(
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

/** The one legal move that a premove matches, by its last square or else by its first hop. */
export function moveFor({ from, to }: Premove, legal: Move[]): Move | undefined {
  const own = legal.filter((move) => startOf(move) === from);
  return only(own.filter((move) => endOf(move) === to || move.path[1] === to));
}
