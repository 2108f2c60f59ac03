import { addresses } from "../addresses";
import { findVariant } from "../api/resources/variants";
import type { Challenge } from "../api/types";
import { Diagram } from "../board/Diagram";
import { AnswerButtons } from "../challenge/AnswerButtons";
import { invitationText } from "../challenge/invitationText";
import { cancelChallenge, isMine, isWaitingIn } from "../challenge/myChallenges";
import { isReserved } from "../challenge/Seats";
import { nameInText } from "../players/names";
import { Rating } from "../players/Rating";
import { UserName } from "../players/UserName";
import { t } from "../text";
import { Button } from "../ui/buttons/Button";
import { ErrorMessage } from "../ui/feedback/ErrorMessage";
import { useAction } from "../ui/hooks/action";
import { summary } from "./summary";

function Withdraw({ id }: { id: string }) {
  const action = useAction();
  return (
    <>
      <ErrorMessage problem={action.problem} />
      <div class="button-row">
        <Button busy={action.busy} onClick={() => action.run(() => cancelChallenge(id))}>
          {t.actions.cancel}
        </Button>
      </div>
    </>
  );
}

function ownTitle(challenge: Challenge): string {
  const { kind, to, creator } = challenge;
  if (!isMine(challenge)) return t.lobby.ownSeat(nameInText(creator));
  if (to && isReserved(challenge)) return t.challenge.waitingFor(nameInText(to));
  return kind === "lobby" ? t.lobby.ownChallenge : t.lobby.ownLink;
}

export function ChallengeRow({ challenge }: { challenge: Challenge }) {
  const { id, creator, creator_rating, fen, to } = challenge;
  const variant = findVariant(challenge.variant);
  const mine = isWaitingIn(challenge);
  return (
    <li class="challenge-row" data-mine={mine}>
      {variant && <Diagram variant={variant} fen={fen ?? undefined} />}
      <div class="challenge-row__words">
        {mine ? (
          <a class="quiet-link" href={addresses.challenge(id)}>
            {ownTitle(challenge)}
          </a>
        ) : (
          <a class="quiet-link" href={addresses.profile(creator.name)}>
            {to ? <bdi>{invitationText(challenge)}</bdi> : <UserName user={creator} />}
          </a>
        )}{" "}
        {!mine && creator.registered && creator_rating !== null && (
          <span class="challenge-row__rating">
            <Rating rating={creator_rating} provisional={challenge.creator_provisional} />
          </span>
        )}
        <p>{summary(challenge)}</p>
      </div>
      {mine ? <Withdraw id={id} /> : <AnswerButtons challenge={challenge} />}
    </li>
  );
}
