import { CircleSlash, Hourglass } from "lucide-preact";
import { useLocation } from "preact-iso";
import { useCallback, useEffect, useState } from "preact/hooks";
import { addresses } from "../addresses";
import { socket } from "../api/connection";
import { challengeApi } from "../api/challenges";
import { poll, RECHECK_MS } from "../api/poll";
import { myId } from "../api/session";
import type { Challenge } from "../api/types";
import { findVariant } from "../api/variants";
import { Diagram } from "../board/Diagram";
import { t } from "../text";
import { variantName, variantSummary } from "../text/variants";
import { useAction } from "../ui/action";
import { Complaint } from "../ui/Complaint";
import { Button, LinkButton } from "../ui/Button";
import { NotFound, Notice, Pending } from "../ui/Notice";
import { useResource } from "../ui/resource";
import { useTitle } from "../ui/title";
import { Answer } from "./Answer";
import { file, isMine, latest, seatsOf, waitsIn } from "./inbox";
import { isReserved, Seats } from "./Seats";
import { ShareLink } from "./ShareLink";
import { isRated, isRatedUnlessGuest } from "./stakes";
import { sideIn, Terms } from "./Terms";

/** The socket's word on a challenge may be lost, so an open one is also asked after. */
function useLatest(first: Challenge): [Challenge, (news: Challenge) => void] {
  const [challenge, setChallenge] = useState(first);
  const { id, status } = challenge;
  const learn = useCallback((news: Challenge) => setChallenge((known) => latest(known, news)), []);

  useEffect(() => {
    if (status !== "open") return;
    const stops = [
      poll(() => challengeApi.challenge(id), RECHECK_MS, learn),
      socket.listen({
        news(frame) {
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
  const cancel = () => challengeApi.cancelChallenge(id).then(file).then(onCancelled);
  return (
    <>
      <p>{to && isReserved(challenge) ? t.challenge.invited(to.name) : share}</p>
      <ShareLink path={addresses.challenge(id)} />
      <Complaint problem={action.problem} />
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

  const mine = waitsIn(challenge);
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
        <Terms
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
            <Answer challenge={challenge} onSeated={learn} onDeclined={leave} />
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
