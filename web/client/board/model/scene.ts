import { afterMove, readFen, startOf, type Piece, type Position } from "./position";
import type { Move, Out } from "./types";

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

function withoutThoseOut(scene: Scene, out: Out[]): Scene {
  const gone = out.filter(({ plies }) => plies === scene.ply).map(({ side }) => side);
  if (gone.length === 0) return scene;
  const staying = [...scene.position].filter(([, { side }]) => !gone.includes(side));
  return { ...scene, position: new Map(staying) };
}

/** Every scene of a game, indexed by ply. The pieces of a side that goes `out` leave with it. */
export function scenesOf(startFen: string, moves: Move[], out: Out[] = []): Scene[] {
  let scene = withoutThoseOut(firstScene(startFen), out);
  return [scene, ...moves.map((move) => (scene = withoutThoseOut(nextScene(scene, move), out)))];
}

/** The scenes after a ply, up to this one. */
export function since(ply: number, scene: Scene): Scene[] {
  if (scene.ply <= ply) return [];
  return [...(scene.last ? since(ply, scene.last.before) : []), scene];
}
