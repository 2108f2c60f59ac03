import type { Problem } from "../api/problem";
import type { Game, Side } from "../api/types";
import { candidates, mustCapture, type Entry } from "../board/entry";
import { t } from "../text";
import { lookUp } from "../text/lookup";
import { explain } from "../text/problems";

export interface Situation {
  game: Game;
  /** Undefined for a spectator. */
  side: Side | undefined;
  /** The side to move, counting a move that is still on its way. */
  turn: Side;
  entry: Entry | null;
  refusal: Problem | null;
  reviewing: boolean;
  /** A move is waiting for the connection to come back. */
  stalled: boolean;
}

export interface Prompt {
  tone: "waiting" | "yours" | "forced";
  headline: string;
  advice: string | undefined;
}

function adviceOf({ game, side, turn, entry, refusal, reviewing, stalled }: Situation) {
  if (reviewing) return t.game.reviewing;
  if (stalled) return t.game.sending;
  if (!side) return t.game.watching;
  if (turn === side) {
    if (refusal) return explain(refusal);
    if (entry?.goal) return t.game.whichRoute;
    if (entry && entry.path.length > 1) return t.game.keepJumping;
    if (entry && candidates(game.legal, entry).length === 0) return t.game.notThisPiece;
    if (mustCapture(game.legal)) return t.game.mustCaptureAdvice;
  }
  return game.clocks && game.moves.length < game.seats.length ? t.game.clocksWait : undefined;
}

/** What to tell the viewer of a game in progress. */
export function promptOf(situation: Situation): Prompt {
  const { game, side, turn, stalled } = situation;
  const advice = adviceOf(situation);
  if (turn !== side) {
    const thinking = !stalled && game.seats.some((seat) => seat.side === turn && seat.computer);
    return { tone: "waiting", headline: thinking ? t.game.thinking : t.game.toMove(turn), advice };
  }
  return mustCapture(game.legal)
    ? { tone: "forced", headline: t.game.mustCapture, advice }
    : { tone: "yours", headline: t.game.yourMove, advice };
}

/** Some draw is always pending, if only the idle count; it is news once it is this close. */
const NEAR_MOVES = 10;

export function drawCountOf({ nearest_draw, seats }: Game): string | undefined {
  if (!nearest_draw) return undefined;
  const moves = Math.ceil(nearest_draw.plies / seats.length);
  if (moves > NEAR_MOVES && nearest_draw.reason !== "ending") return undefined;

  return [t.game.drawIn(moves), lookUp(t.game.drawCauses, nearest_draw.reason)].join(" ").trim();
}
