import { useLocation } from "preact-iso";
import { useEffect, useState } from "preact/hooks";
import { addresses } from "../../addresses";
import { challengeApi } from "../../api/resources/challenges";
import { gameApi } from "../../api/resources/games";
import { newerOf } from "../../api/socket/topicParts";
import type { Challenge } from "../../api/types";
import { holdsSeat, isMine } from "../../challenge/myChallenges";
import { isRated } from "../../challenge/rated";
import { useGoToStartedGame } from "../../challenge/startedGame";
import { createGame } from "../../local/games/createGame";
import type { LocalHost } from "../../local/games/localHost";
import { playSound } from "../../sound/sounds";

interface Rematch {
  state: "none" | "offered" | "invited" | "declined";
  /**
   * Whether the rematch is rated. It may be after a casual game, if a guest has since registered.
   */
  rated: boolean;
  expiresAt: string | undefined;
  /** Offers a rematch, or accepts the opponent's offer. */
  agree: () => Promise<void>;
  /** Withdraws the player's offer, or declines the opponent's. */
  refuse: () => Promise<void>;
}

/**
 * The offer of a rematch after a game, from the one that its table last `received`. When an offer
 * is accepted, the page goes to the new game.
 */
export function useRematch(
  game: string,
  received: Challenge | undefined,
  local?: LocalHost,
): Rematch {
  const { route } = useLocation();
  const [answer, setAnswer] = useState<Challenge>();
  const offer = received && answer ? newerOf(received, answer) : (answer ?? received);
  useGoToStartedGame(offer ? [offer] : []);

  const open = offer?.status === "open" ? offer : undefined;
  const invited = open !== undefined && !holdsSeat(open);
  useEffect(() => {
    if (invited) playSound("notice");
  }, [invited]);

  const declined = offer?.declined && isMine(offer);

  return {
    state: invited ? "invited" : open ? "offered" : declined ? "declined" : "none",
    rated: Boolean(offer && isRated(offer)),
    expiresAt: open?.expires_at,
    async agree() {
      if (local) {
        route(addresses.game((await createGame(local.rematchTerms)).id));
        return;
      }
      const challenge = await gameApi.rematch(game);
      // An offer that was open here leads to its game by itself.
      if (challenge.game && !open) route(addresses.game(challenge.game));
      else setAnswer(challenge);
    },
    async refuse() {
      if (open) setAnswer(await challengeApi.cancelChallenge(open.id));
    },
  };
}
