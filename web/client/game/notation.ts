import type { Move, Variant } from "../api/types";
import { endOf, sideToMove, startOf } from "../board/position";

export function writeMove(
  move: Move,
  { capture_sign, every_landing }: Variant["notation"],
): string {
  if (move.captures.length === 0) return move.path.join("-");
  // "22x22" would not say where a ring capture went.
  const inFull = every_landing || startOf(move) === endOf(move);
  return (inFull ? move.path : [startOf(move), endOf(move)]).join(capture_sign);
}

/** The plies of a game in numbered rows; null where a set-up game starts in mid-row. */
export function scoreSheet(variant: Variant, startFen: string, plies: number): (number | null)[][] {
  const { sides } = variant;
  const seatOf = (fen: string) => sides.findIndex((side) => side === sideToMove(fen));
  const skipped = (seatOf(startFen) - seatOf(variant.start) + sides.length) % sides.length;
  const rows: (number | null)[][] = [];
  for (let slot = 0; plies > 0 && slot < skipped + plies; slot++) {
    if (slot % sides.length === 0) rows.push([]);
    rows.at(-1)?.push(slot < skipped ? null : slot - skipped + 1);
  }
  return rows;
}
