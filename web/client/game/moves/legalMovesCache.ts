// A capture of several pieces is written by its ends unless another legal move has the same ends.
// A live game has just received those legal moves, so writing its moves needs no request.
import { isOffered } from "../../api/resources/variants";
import type { Game, Move, Variant } from "../../api/types";
import { positionKey, readFen, sideToMove } from "../../board/model/position";
import { legalMoves } from "../../local/moves";

const cache = new Map<string, Move[]>();

const keyOf = (variant: string, fen: string) =>
  `${variant} ${positionKey(sideToMove(fen), readFen(fen))}`;

export function rememberLegalMoves({ variant, fen, legal }: Game): void {
  if (legal.some(({ path }) => path.length > 2)) cache.set(keyOf(variant, fen), legal);
}

export async function legalMovesAt(variant: Variant, fen: string): Promise<Move[]> {
  return (
    cache.get(keyOf(variant.id, fen)) ?? (isOffered(variant) ? legalMoves(variant.id, fen) : [])
  );
}
