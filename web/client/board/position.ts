import type { Move, Side, Square } from "../api/types";

export interface Piece {
  side: Side;
  kind: "man" | "king";
}

export type Position = ReadonlyMap<Square, Piece>;

/** By their letters in FEN. */
export const SIDES: Record<string, Side> = { W: "white", B: "black" };

/** Reads FEN as the server writes it, which is without ranges: `W:Wa1,Kc3:Bb6`. */
export function readFen(fen: string): Position {
  const position = new Map<Square, Piece>();
  for (const group of fen.split(":").slice(1)) {
    const side = SIDES[group.charAt(0)];
    if (!side) continue;
    for (const entry of group.slice(1).split(",").filter(Boolean)) {
      const king = entry.startsWith("K");
      position.set(king ? entry.slice(1) : entry, { side, kind: king ? "king" : "man" });
    }
  }
  return position;
}

export function sideToMove(fen: string): Side | undefined {
  return SIDES[fen.charAt(0)];
}

export const startOf = ({ path }: { path: Square[] }): Square => path[0] ?? "";
export const endOf = ({ path }: { path: Square[] }): Square => path.at(-1) ?? "";

/** Carries out a move that the server has described. It judges nothing. */
export function afterMove(position: Position, move: Move): Position {
  const piece = position.get(startOf(move));
  const next = new Map(position);
  for (const square of [startOf(move), ...move.captures]) next.delete(square);
  if (piece) next.set(endOf(move), move.crowns ? { ...piece, kind: "king" } : piece);
  return next;
}
