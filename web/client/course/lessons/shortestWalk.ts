import type { Square, Successor } from "../../api/types";
import { endOf } from "../../board/model/position";
import type { Perspective } from "./perspective";

/** Gets the legal moves of a position. */
export type MovesOf = (fen: string) => Promise<Successor[]>;

/**
 * The shortest walk over all the stars, or nothing if there is none. A man that has walked past a
 * star could come back as a king, but that is too long a way round for a child.
 */
export async function shortestWalk(
  perspective: Perspective,
  movesOf: MovesOf,
  fen: string,
  stars: Square[],
): Promise<Successor[] | undefined> {
  const seen = new Set<string>();
  let walks = [{ fen: perspective.again(fen), stars, moves: [] as Successor[] }];
  while (walks.length > 0) {
    const whole = walks.find((walk) => walk.stars.length === 0);
    if (whole) return whole.moves;
    const longer = await Promise.all(
      walks.map(async (walk) =>
        (await movesOf(walk.fen))
          .filter((move) => !move.crowns)
          .map((move) => ({
            fen: perspective.again(move.fen),
            stars: walk.stars.filter((star) => star !== endOf(move)),
            moves: [...walk.moves, move],
          })),
      ),
    );
    walks = longer.flat().filter((walk) => {
      const key = `${walk.fen} ${walk.stars.join()}`;
      return !seen.has(key) && seen.add(key);
    });
  }
  return undefined;
}
