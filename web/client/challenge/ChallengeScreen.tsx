import { CircleSlash, Hourglass } from "lucide-preact";
import { useLocation } from "preact-iso";
import { useEffect, useState } from "preact/hooks";
import { addresses } from "../addresses";
import { findVariant } from "../api/resources/variants";
import { myId } from "../api/session";
import type { Challenge } from "../api/types";
import { Diagram } from "../board/Diagram";
import { nameInText } from "../players/names";
import { t } from "../text";
import { formatDay } from "../text/dates";
import { variantName, variantSummary } from "../text/variants";
import { Button, LinkButton } from "../ui/buttons/Button";
import { ErrorMessage } from "../ui/feedback/ErrorMessage";
import { NotFound, Notice, Pending } from "../ui/feedback/Notice";
import { useAction } from "../ui/hooks/action";
import { useTitle } from "../ui/hooks/title";
import { useTopic } from "../ui/hooks/topic";
import { AnswerButtons } from "./AnswerButtons";
import { invitationText } from "./invitationText";
import { cancelChallenge, isMine, isWaitingIn, seatsOf } from "./myChallenges";
import { isRatedUnlessGuest } from "./rated";
import { isReserved, Seats } from "./Seats";
import { ShareLink } from "./ShareLink";
import { termsOf } from "./termLabels";
import { sideIn, TermTags } from "./TermTags";

/** Leads on to a game, or, if its players have gone on to rematches, to the latest of those. */
function GoToLatestGame({ first }: { first: string }) {
  const { route } = useLocation();
  const [game, setGame] = useState(first);
  const table = useTopic(`table:${game}`);
  const loaded = table.value !== undefined;
  const rematch = table.value?.rematch?.[0]?.game;

  useEffect(() => {
    if (rematch) setGame(rematch);
    else if (loaded) route(addresses.game(game), true);
  }, [rematch, loaded, game, route]);

  return <Pending {...table} />;
}

function Waiting({ challenge, onCancelled }: { challenge: Challenge; onCancelled: () => void }) {
  const { id, to } = challenge;
  const action = useAction();
  const share = seatsOf(challenge) > 2 ? t.challenge.shareWithMore : t.challenge.share;
  // The creator or the invited player cancels the challenge. Anybody else only gives up their own
  // seat.
  const cancelsForAll = isMine(challenge) || to?.id === myId.value;
  const cancel = () => cancelChallenge(id).then(onCancelled);
  return (
    <>
      <p>{to && isReserved(challenge) ? t.challenge.invited(nameInText(to)) : share}</p>
      {challenge.days_per_move && (
        <p class="muted">{t.challenge.staysOpen(formatDay(challenge.expires_at))}</p>
      )}
      <ShareLink path={addresses.challenge(id)} />
      <ErrorMessage problem={action.problem} />
      <Button busy={action.busy} onClick={() => action.run(cancel)}>
        {cancelsForAll ? t.challenge.cancel : t.challenge.giveUpSeat}
      </Button>
    </>
  );
}

function ChallengeDetails({ challenge }: { challenge: Challenge }) {
  const { status, to, open_seats } = challenge;
  const { route } = useLocation();
  const variant = findVariant(challenge.variant);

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
      ? t.challenge.waitingFor(nameInText(to))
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
          {mine && !challenge.days_per_move && <span class="spinner" />}
          {variantName(variant)}
        </p>
        <h1>{mine ? waiting : invitationText(challenge)}</h1>
        <TermTags variant={variant} terms={termsOf(challenge)} side={side} />
        {mine && isRatedUnlessGuest(challenge) && (
          <p class="muted">{t.challenge.casualWithGuest}</p>
        )}
        {ofThree && <Seats challenge={challenge} />}
        {mine ? (
          <Waiting challenge={challenge} onCancelled={leave} />
        ) : (
          <>
            <p>{variantSummary(variant)}</p>
            <AnswerButtons challenge={challenge} onDeclined={leave} />
          </>
        )}
      </div>
    </div>
  );
}

export function ChallengeScreen({ id }: { id: string }) {
  useTitle(t.challenge.title);
  const topic = useTopic(`challenge:${id}`);
  const challenge = topic.value?.challenge;
  if (!challenge) return <Pending {...topic} />;
  return challenge.game ? (
    <GoToLatestGame key={challenge.game} first={challenge.game} />
  ) : (
    <ChallengeDetails key={id} challenge={challenge} />
  );
}
