import type { Move, Out, Variant } from "../../api/types";
import { endOf, sideToMove, startOf } from "../../board/model/position";

export function writeMove(
  move: Move,
  { capture_sign, every_landing }: Variant["notation"],
): string {
  if (move.captures.length === 0) return move.path.join("-");
  // "22x22" would not say where a ring capture went.
  const inFull = every_landing || startOf(move) === endOf(move);
  return (inFull ? move.path : [startOf(move), endOf(move)]).join(capture_sign);
}

/** Whether no other of a position's `legal` moves has the same first and last square. */
export const hasUniqueEnds = (move: Move, legal: Move[]) =>
  legal.filter((each) => startOf(each) === startOf(move) && endOf(each) === endOf(move)).length ===
  1;

/** The plies of a game in numbered rows; null where a set-up starts in mid-row or a side is out. */
export function scoreSheet(
  { sides, start }: Variant,
  startFen: string,
  plies: number,
  out: Out[] = [],
): (number | null)[][] {
  const seatOf = (fen: string) => sides.findIndex((side) => side === sideToMove(fen));
  const skipped = (seatOf(startFen) - seatOf(start) + sides.length) % sides.length;
  const rows: (number | null)[][] = [];
  for (let slot = 0, played = 0; played < plies; slot++) {
    if (slot % sides.length === 0) rows.push([]);
    const side = sides[(seatOf(start) + slot) % sides.length];
    const gone = out.some((each) => each.side === side && each.plies <= played);
    rows.at(-1)?.push(slot < skipped || gone ? null : ++played);
  }
  return rows;
}
