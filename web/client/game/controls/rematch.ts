import { useLocation } from "preact-iso";
import { useCallback, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { addresses } from "../../addresses";
import { poll, RECHECK_MS } from "../../api/poll";
import { challengeApi } from "../../api/resources/challenges";
import { gameApi } from "../../api/resources/games";
import { myId } from "../../api/session";
import { socket } from "../../api/socket/connection";
import type { Challenge } from "../../api/types";
import {
  challengeNotices,
  dismiss,
  holdsSeat,
  newerOf,
  pendingChallenges,
  storeChallenge,
  undismiss,
} from "../../challenge/myChallenges";
import { isRated } from "../../challenge/rated";
import { playSound } from "../../sound/sounds";

interface Rematch {
  state: "none" | "offered" | "invited" | "declined";
  /** It may be so even after a casual game, if a guest has since got an account. */
  rated: boolean;
  /** Offers, or accepts. */
  agree: () => Promise<void>;
  /** Withdraws, or declines. */
  refuse: () => Promise<void>;
}

/** The offer of a rematch after a game. Once it is accepted, the page goes to the new game. */
export function useRematch(game: string): Rematch {
  const { route } = useLocation();
  const [offer, setOffer] = useState<Challenge>();
  const [refusedByMe, setRefusedByMe] = useState<string>();
  const hear = useCallback((news: Challenge) => {
    setOffer((known) => (known ? newerOf(known, news) : news));
  }, []);

  useLayoutEffect(
    () =>
      socket.listen({
        frame(frame) {
          if (frame.type === "challenge" && frame.challenge.rematch_of === game) {
            hear(frame.challenge);
          }
        },
      }),
    [game, hear],
  );

  // It is answered here, beside the board, and needs no invitation over the page as well.
  const filed = challengeNotices.value.find(({ rematch_of }) => rematch_of === game);
  useLayoutEffect(() => {
    if (!filed) return;
    hear(filed);
    dismiss(filed.id);
  }, [filed, hear]);

  // An offer that was made before a reload, or before a look at another screen.
  const standing = pendingChallenges.value.find(({ rematch_of }) => rematch_of === game);
  useLayoutEffect(() => {
    if (standing) hear(standing);
  }, [standing, hear]);

  const openId = offer?.status === "open" ? offer.id : undefined;
  useEffect(() => {
    if (!openId) return;
    return poll(() => challengeApi.challenge(openId), RECHECK_MS, hear);
  }, [openId, hear]);

  const next = offer?.game;
  useEffect(() => {
    if (next) route(addresses.game(next));
  }, [next, route]);

  const mine = offer?.creator.id === myId.value;
  const invited = offer?.status === "open" && !holdsSeat(offer);
  useEffect(() => {
    if (invited) playSound("notice");
  }, [invited]);

  const declined = mine && offer?.status === "cancelled" && refusedByMe !== offer.id;
  return {
    state: invited ? "invited" : openId ? "offered" : declined ? "declined" : "none",
    rated: Boolean(offer && isRated(offer)),
    async agree() {
      const answer = await gameApi.rematch(game);
      hear(answer);
      // The player may leave this page before the others answer, and must then be told.
      if (!answer.game) undismiss(answer.id);
      storeChallenge(answer);
    },
    async refuse() {
      setRefusedByMe(offer?.id);
      if (openId) hear(await challengeApi.cancelChallenge(openId));
    },
  };
}
