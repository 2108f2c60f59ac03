import { CircleSlash, Hourglass } from "lucide-preact";
import { useLocation } from "preact-iso";
import { useCallback, useEffect, useState } from "preact/hooks";
import { addresses } from "../addresses";
import { poll, RECHECK_MS } from "../api/poll";
import { challengeApi } from "../api/resources/challenges";
import { findVariant } from "../api/resources/variants";
import { myId } from "../api/session";
import { socket } from "../api/socket/connection";
import type { Challenge } from "../api/types";
import { Diagram } from "../board/Diagram";
import { t } from "../text";
import { variantName, variantSummary } from "../text/variants";
import { Button, LinkButton } from "../ui/buttons/Button";
import { ErrorMessage } from "../ui/feedback/ErrorMessage";
import { NotFound, Notice, Pending } from "../ui/feedback/Notice";
import { useAction } from "../ui/hooks/action";
import { useResource } from "../ui/hooks/resource";
import { useTitle } from "../ui/hooks/title";
import { AnswerButtons } from "./AnswerButtons";
import { isMine, isWaitingIn, newerOf, seatsOf, storeChallenge } from "./myChallenges";
import { isRated, isRatedUnlessGuest } from "./rated";
import { isReserved, Seats } from "./Seats";
import { ShareLink } from "./ShareLink";
import { sideIn, TermTags } from "./TermTags";

/** The socket's word on a challenge may be lost, so an open one is also asked after. */
function useLatest(first: Challenge): [Challenge, (news: Challenge) => void] {
  const [challenge, setChallenge] = useState(first);
  const { id, status } = challenge;
  const learn = useCallback((news: Challenge) => setChallenge((known) => newerOf(known, news)), []);

  useEffect(() => {
    if (status !== "open") return;
    const stops = [
      poll(() => challengeApi.challenge(id), RECHECK_MS, learn),
      socket.listen({
        frame(frame) {
          if (frame.type === "challenge" && frame.challenge.id === id) learn(frame.challenge);
        },
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [id, status, learn]);

  return [challenge, learn];
}

function Waiting({ challenge, onCancelled }: { challenge: Challenge; onCancelled: () => void }) {
  const { id, to } = challenge;
  const action = useAction();
  const share = seatsOf(challenge) > 2 ? t.challenge.shareWithMore : t.challenge.share;
  // Anybody else only gives up their own seat.
  const callsOff = isMine(challenge) || to?.id === myId.value;
  const cancel = () => challengeApi.cancelChallenge(id).then(storeChallenge).then(onCancelled);
  return (
    <>
      <p>{to && isReserved(challenge) ? t.challenge.invited(to.name) : share}</p>
      <ShareLink path={addresses.challenge(id)} />
      <ErrorMessage problem={action.problem} />
      <Button busy={action.busy} onClick={() => action.run(cancel)}>
        {callsOff ? t.challenge.cancel : t.challenge.giveUpSeat}
      </Button>
    </>
  );
}

function Followed({ first }: { first: Challenge }) {
  const [challenge, learn] = useLatest(first);
  const { status, game, to, open_seats } = challenge;
  const { route } = useLocation();
  const variant = findVariant(challenge.variant);

  useEffect(() => {
    if (game) route(addresses.game(game), true);
  }, [game, route]);

  if (!variant) return <NotFound />;
  if (status === "cancelled" || status === "expired") {
    const icon = status === "expired" ? Hourglass : CircleSlash;
    return (
      <Notice icon={icon} title={t.challenge[status]} advice={t.challenge[`${status}Advice`]}>
        <LinkButton tone="primary" href={addresses.variant(variant.id)}>
          {t.actions.home}
        </LinkButton>
      </Notice>
    );
  }

  const mine = isWaitingIn(challenge);
  const side = sideIn(challenge, variant, isMine(challenge));
  const ofThree = seatsOf(challenge) > 2;
  const waiting = ofThree
    ? t.challenge.waitingForMore(Math.max(1, open_seats))
    : to
      ? t.challenge.waitingFor(to.name)
      : t.challenge.waiting;
  const leave = () => route(addresses.home, true);
  return (
    <div class="stage">
      <div class="stage__board">
        <Diagram
          variant={variant}
          fen={challenge.fen ?? undefined}
          bottom={side === "random" ? undefined : side}
          coordinates
        />
      </div>
      <div class="stage__text">
        <p class="eyebrow">
          {mine && <span class="spinner" />}
          {variantName(variant)}
        </p>
        <h1>{mine ? waiting : t.challenge.from(challenge)}</h1>
        <TermTags
          variant={variant}
          terms={{ ...challenge, rated: isRated(challenge) }}
          side={side}
          setUp={Boolean(challenge.fen)}
        />
        {mine && isRatedUnlessGuest(challenge) && (
          <p class="muted">{t.challenge.casualWithGuest}</p>
        )}
        {ofThree && <Seats challenge={challenge} />}
        {mine ? (
          <Waiting challenge={challenge} onCancelled={leave} />
        ) : (
          <>
            <p>{variantSummary(variant)}</p>
            <AnswerButtons challenge={challenge} onSeated={learn} onDeclined={leave} />
          </>
        )}
      </div>
    </div>
  );
}

export function ChallengeScreen({ id }: { id: string }) {
  useTitle(t.challenge.title);
  const loading = useResource(useCallback(() => challengeApi.challenge(id), [id]));
  return loading.value ? (
    <Followed key={loading.value.id} first={loading.value} />
  ) : (
    <Pending {...loading} />
  );
}
