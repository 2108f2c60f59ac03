import type { Problem } from "../../api/problem";
import type { Game, Move, Side } from "../../api/types";
import { colourOf } from "../../board/appearance";
import { candidates, mustCapture, type Entry, type Premove } from "../../board/input/entry";
import { seatName, sidesIn } from "../../players/seats";
import { t } from "../../text";
import { formatMoment } from "../../text/dates";
import { formatList } from "../../text/lists";
import { explain } from "../../text/problems";
import { whyOut } from "./outcome";

function hintText({ path: [from = "", ...stops] }: Move): string {
  const to = stops.pop() ?? "";
  const { direct, indirect } = t.game.hinted;
  return stops.length > 0 ? indirect({ from, to, stops: formatList(stops) }) : direct({ from, to });
}

export interface Situation {
  game: Game;
  /** The side that is addressed as "you". Undefined for a spectator and at one screen. */
  viewer: Side | undefined;
  watching: boolean;
  /** The side to move, counting a move that is still on its way. */
  turn: Side;
  mayMove: boolean;
  entry: Entry | null;
  /** The move that the entry is, if its piece may stop where it stands. */
  stop: Move | undefined;
  reserveInHand: boolean;
  premove: Premove | null;
  hint: Move | null;
  refusal: Problem | null;
  /** A correspondence move is on the board, and waits for the player to send it. */
  unconfirmed: boolean;
  /** When the holiday of the side to move ends, if it is on one. */
  holidayUntil: string | undefined;
  reviewing: boolean;
  /** A move is waiting for the connection to come back. */
  stalled: boolean;
}

interface Prompt {
  tone: "waiting" | "yours" | "forced";
  headline: string;
  advice: string | undefined;
}

function adviceOnMove({
  game,
  entry,
  stop,
  reserveInHand,
  refusal,
  hint,
}: Situation): string | undefined {
  if (refusal) return explain(refusal);
  if (entry?.goal) return t.game.whichRoute;
  if (stop) return t.game.stopOrGoOn;
  if (entry && entry.path[1] === entry.path[0]) return t.game.dropWhere;
  if (entry && entry.path.length > 1) return t.game.keepJumping;
  const open = entry ? candidates(game.legal, entry) : [];
  const dropping = reserveInHand && game.legal.every(({ captures }) => captures.length === 0);
  if (dropping) return open.length > 0 ? t.game.dropReserve : t.game.reserveWaits;
  if (entry && open.length === 0) return t.game.notThisPiece;
  if (open.some(({ path }) => path[1] === path[0])) return t.game.mayLift;
  if (hint) return hintText(hint);
  return mustCapture(game.legal) ? t.game.mustCaptureAdvice : undefined;
}

/** Says which side has just gone out, until each of the others has moved. */
function departure(game: Game): string | undefined {
  const last = game.out.at(-1);
  return last && game.moves.length - last.plies < sidesIn(game).length ? whyOut(last) : undefined;
}

function holiday({ game, viewer, holidayUntil }: Situation): string | undefined {
  if (!holidayUntil) return undefined;
  const until = formatMoment(holidayUntil);
  return game.turn === viewer
    ? t.slowGame.ownHoliday(until)
    : t.slowGame.sideHoliday({ side: colourOf(game.turn, game.seats.length), until });
}

function adviceOf(situation: Situation): string | undefined {
  const { game, watching, mayMove, entry, premove, reviewing, stalled } = situation;
  if (reviewing) return t.game.reviewing;
  if (stalled) return t.game.sending;
  if (watching) return departure(game) ?? holiday(situation) ?? t.game.watching;
  if (premove) return t.game.premove({ from: premove.from, to: premove.to });
  if (entry && !mayMove) return t.game.premoveWhere;
  const waiting = game.clocks && !game.clocks.running && game.moves.length < game.seats.length;
  return (
    (mayMove ? adviceOnMove(situation) : undefined) ??
    departure(game) ??
    holiday(situation) ??
    (waiting ? t.game.clocksWait : undefined)
  );
}

/** What to tell the viewer of a game in progress. */
export function promptOf(situation: Situation): Prompt {
  const { game, viewer, turn, mayMove, stalled } = situation;
  const own = game.out.find(({ side }) => side === viewer);
  if (own)
    return {
      tone: "waiting",
      headline: t.game.youAreOut,
      advice: `${whyOut(own)} ${t.game.watchOn}`,
    };
  if (situation.unconfirmed) {
    const { confirmQuestion, notSent } = t.slowGame;
    return { tone: "yours", headline: confirmQuestion, advice: notSent };
  }
  const advice = adviceOf(situation);
  const colour = colourOf(turn, game.seats.length);
  if (!mayMove) {
    const seat = stalled ? undefined : game.seats.find(({ side }) => side === turn);
    const bot = seat?.user?.bot ? t.game.botThinking(seatName(seat)) : undefined;
    const thinking = seat?.computer ? t.game.thinking : bot;
    return {
      tone: "waiting",
      headline: thinking ?? t.game.toMove(colour),
      advice,
    };
  }
  return mustCapture(game.legal)
    ? {
        tone: "forced",
        headline: viewer ? t.game.mustCapture : t.game.sideMustCapture(colour),
        advice,
      }
    : { tone: "yours", headline: viewer ? t.game.yourMove : t.game.toMove(colour), advice };
}

/** A count toward a draw is always running, so it is shown only when this few moves remain. */
const NEAR_MOVES = 10;

export function drawCountOf(game: Game): string | undefined {
  const { nearest_draw } = game;
  if (!nearest_draw) return undefined;
  const moves = Math.ceil(nearest_draw.plies / sidesIn(game).length);
  if (moves > NEAR_MOVES && nearest_draw.reason !== "ending") return undefined;

  return t.game.drawIn({ moves, reason: nearest_draw.reason });
}
