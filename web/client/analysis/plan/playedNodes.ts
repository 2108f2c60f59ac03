import type { Game, Variant } from "../../api/types";
import { writeSetup } from "../../board/model/fen";
import { sideToMove } from "../../board/model/position";
import { scenesOf } from "../../board/model/scene";
import { writeMove } from "../../game/moves/notation";
import { rootAt, type Node } from "../model/tree";

/** A game between two as a line of nodes. A capture has every landing, so none is ambiguous. */
export function playedNodes({ start_fen, moves, fen }: Game, variant: Variant): Node[] {
  const scenes = scenesOf(start_fen, moves);
  return scenes.map(({ ply, position, last }) => {
    if (!last) return rootAt(start_fen);
    const turn = scenes[ply + 1]?.last?.mover?.side ?? sideToMove(fen) ?? "white";
    return {
      ...rootAt(ply === moves.length ? fen : writeSetup({ turn, position }, variant)),
      id: ply,
      parent: ply - 1,
      move: last.move,
      notation: writeMove(last.move, { ...variant.notation, every_landing: true }),
    };
  });
}
