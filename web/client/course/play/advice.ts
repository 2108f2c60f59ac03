// How the guide judges the child's moves in a whole game. Its advice and its warnings weigh a move
// alike, so it never warns of what it has advised.
import type { Successor } from "../../api/types";
import { startOf, type Position } from "../../board/model/position";
import type { MovesOf } from "../lessons/shortestWalk";

interface Weighed {
  move: Successor;
  /** Pieces won less pieces lost, after the guide's best capture and the child's in return. */
  gain: number;
  /** That capture, if it takes more than the child can take in return. */
  threat?: Successor;
}

const mostTaken = (moves: Successor[]) => Math.max(0, ...moves.map((move) => move.captures.length));

async function weigh(movesOf: MovesOf, move: Successor): Promise<Weighed> {
  const captures = (await movesOf(move.fen)).filter((reply) => reply.captures.length > 0);
  const losses = await Promise.all(
    captures.map(async (reply) => reply.captures.length - mostTaken(await movesOf(reply.fen))),
  );
  const loss = losses.length > 0 ? Math.max(...losses) : 0;
  const threat = loss > 0 ? captures[losses.indexOf(loss)] : undefined;
  return { move, gain: move.captures.length - loss, threat };
}

const weighAll = (movesOf: MovesOf, legal: Successor[]) =>
  Promise.all(legal.map((move) => weigh(movesOf, move)));

/** The move that gains most. Among equals, men go before kings, which brings the game to an end. */
export async function advice(
  movesOf: MovesOf,
  legal: Successor[],
  position: Position,
): Promise<Successor | undefined> {
  const worth = ({ move, gain }: Weighed) =>
    gain + (position.get(startOf(move))?.kind === "man" ? 0.5 : 0);
  return (await weighAll(movesOf, legal)).sort((a, b) => worth(b) - worth(a))[0]?.move;
}

/** The capture to warn of, if a move loses pieces and another of the `legal` does better. */
export async function warning(
  movesOf: MovesOf,
  legal: Successor[],
  move: Successor,
): Promise<Successor | undefined> {
  const { gain, threat } = await weigh(movesOf, move);
  if (!threat) return undefined;
  return (await weighAll(movesOf, legal)).some((other) => other.gain > gain) ? threat : undefined;
}
