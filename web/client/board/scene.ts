import type { Move } from "../api/types";
import { afterMove, readFen, startOf, type Piece, type Position } from "./position";

/** One moment of a game: a position, and how it came about. */
export interface Scene {
  ply: number;
  position: Position;
  last?: { move: Move; mover: Piece | undefined; before: Scene };
  /** Every piece taken so far, with the piece that took it. */
  taken: { piece: Piece; by: Piece }[];
}

export function firstScene(fen: string): Scene {
  return { ply: 0, position: readFen(fen), taken: [] };
}

export function nextScene(before: Scene, move: Move): Scene {
  const { ply, position, taken } = before;
  const mover = position.get(startOf(move));
  const victims = move.captures.flatMap((square) => {
    const piece = position.get(square);
    return piece && mover ? [{ piece, by: mover }] : [];
  });
  return {
    ply: ply + 1,
    position: afterMove(position, move),
    last: { move, mover, before },
    taken: [...taken, ...victims],
  };
}

/** Every scene of a game, indexed by ply. */
export function replay(startFen: string, moves: Move[]): Scene[] {
  let scene = firstScene(startFen);
  return [scene, ...moves.map((move) => (scene = nextScene(scene, move)))];
}
