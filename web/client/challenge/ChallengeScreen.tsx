import { CircleSlash, Hourglass } from "lucide-preact";
import { useLocation } from "preact-iso";
import { useCallback, useEffect, useState } from "preact/hooks";
import { addresses } from "../addresses";
import { socket } from "../api/connection";
import { challengeApi } from "../api/challenges";
import { poll } from "../api/poll";
import { myId } from "../api/session";
import type { Challenge } from "../api/types";
import { findVariant } from "../api/variants";
import { Diagram } from "../board/Diagram";
import { t } from "../text";
import { variantName, variantSummary } from "../text/variants";
import { CopyField } from "../ui/CopyField";
import { Button, LinkButton } from "../ui/Button";
import { Complaint, NotFound, Notice, Pending } from "../ui/Notice";
import { useAction, useResource } from "../ui/request";
import { useTitle } from "../ui/title";
import { Answer } from "./Answer";
import { sideIn, Terms } from "./Terms";

const POLL_MS = 3000;

/** The socket's word on a challenge may be lost, so an open one is also asked after. */
function useLatest(first: Challenge): Challenge {
  const [challenge, setChallenge] = useState(first);
  const { id, status } = challenge;

  useEffect(() => {
    if (status !== "open") return;
    const learn = (news: Challenge) =>
      setChallenge((known) => (known.status === "open" ? news : known));
    const stops = [
      poll(() => challengeApi.challenge(id), POLL_MS, learn),
      socket.listen({
        news(frame) {
          if (frame.type === "challenge" && frame.challenge.id === id) learn(frame.challenge);
        },
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [id, status]);

  return challenge;
}

function Waiting({
  challenge: { id, to },
  onCancelled,
}: {
  challenge: Challenge;
  onCancelled: () => void;
}) {
  const action = useAction();
  return (
    <>
      <p>{to ? t.challenge.invited(to.name) : t.challenge.share}</p>
      <CopyField label={t.challenge.link} value={location.origin + addresses.challenge(id)} />
      <Complaint problem={action.problem} />
      <Button
        busy={action.busy}
        onClick={() => action.run(() => challengeApi.cancelChallenge(id).then(onCancelled))}
      >
        {t.challenge.cancel}
      </Button>
    </>
  );
}

function Followed({ first }: { first: Challenge }) {
  const challenge = useLatest(first);
  const { status, game, creator, to } = challenge;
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

  const mine = creator.id === myId.value;
  const side = sideIn(challenge, variant, mine);
  const waiting = to ? t.challenge.waitingFor(to.name) : t.challenge.waiting;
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
        <Terms variant={variant} terms={challenge} side={side} setUp={Boolean(challenge.fen)} />
        {mine ? (
          <Waiting challenge={challenge} onCancelled={leave} />
        ) : (
          <>
            <p>{variantSummary(variant)}</p>
            <Answer challenge={challenge} onDeclined={leave} />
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
