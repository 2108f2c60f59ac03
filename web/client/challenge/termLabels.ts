// The terms of a game or a challenge in words, for its tags and for its line in the lobby.
import type { Challenge, Game } from "../api/types";
import { colourOf } from "../board/appearance";
import { t } from "../text";
import { isPractice, isRated } from "./rated";

export interface Terms extends Pick<Challenge, "clock" | "days_per_move" | "odds" | "rated"> {
  /** Terms that are yet to be sent may leave them to the site. */
  draw_rules?: string | null;
  unrated_reason?: Game["unrated_reason"];
  /** Whether the game starts from a set-up position. */
  setUp?: boolean;
}

/** A challenge's terms as they would be with the reader in the game. */
export function termsOf(challenge: Challenge): Terms {
  return {
    ...challenge,
    rated: isRated(challenge),
    unrated_reason: isPractice(challenge) ? "bot" : null,
    // Odds of a piece have a position too, which the server has worked out.
    setUp: Boolean(challenge.fen) && !challenge.odds,
  };
}

export function stakesLabel({ rated, unrated_reason }: Terms): string | undefined {
  if (unrated_reason === "bot") return t.terms.practice;
  if (rated === null) return undefined;
  return rated ? t.terms.rated : t.terms.casual;
}

export function oddsLabels({ odds }: Terms): string[] {
  if (!odds) return [];
  const { pieces, initial_s } = odds;
  const side = colourOf(odds.side, 2);
  return [
    ...(pieces ? [t.terms.odds.fewerMen({ side, n: pieces })] : []),
    ...(initial_s ? [t.terms.odds.lessTime({ side, minutes: initial_s / 60 })] : []),
  ];
}
