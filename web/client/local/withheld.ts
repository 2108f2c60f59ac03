// The server's guard on rated games, for the positions that the page knows: see docs/coach.md.
import type { Move } from "../api/types";
import { afterMove, positionKey, readFen, sideToMove } from "../board/model/position";
import type { RatedPosition } from "./ratedGames";

/** The keys of a position and of those along a line from it. Rated games have two sides. */
function keysAlong(fen: string, moves: Move[]): string[] {
  let [position, white] = [readFen(fen), sideToMove(fen) === "white"];
  const key = () => positionKey(white ? "white" : "black", position);
  const first = key();
  const later = moves.map((move) => {
    [position, white] = [afterMove(position, move), !white];
    return key();
  });
  return [first, ...later];
}

/** Each game's present position, and those one move ahead. */
const withheldKeys = (games: RatedPosition[]) =>
  new Set(games.flatMap(({ fen, legal }) => legal.flatMap((move) => keysAlong(fen, [move]))));

export function isWithheld(games: RatedPosition[], fen: string): boolean {
  const withheld = withheldKeys(games);
  return keysAlong(fen, []).some((key) => withheld.has(key));
}

/** A line from a position, up to where it reaches one that is withheld. */
export function untilWithheld(games: RatedPosition[], fen: string, moves: Move[]): Move[] {
  const withheld = withheldKeys(games);
  const reached = keysAlong(fen, moves).findIndex((key) => withheld.has(key));
  return reached < 0 ? moves : moves.slice(0, reached);
}
