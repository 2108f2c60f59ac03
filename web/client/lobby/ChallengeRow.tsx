import { addresses } from "../addresses";
import { challengeApi } from "../api/challenges";
import type { Challenge } from "../api/types";
import { findVariant } from "../api/variants";
import { Diagram } from "../board/Diagram";
import { Answer } from "../challenge/Answer";
import { file, isMine, waitsIn } from "../challenge/inbox";
import { isReserved } from "../challenge/Seats";
import { t } from "../text";
import { useAction } from "../ui/action";
import { Button } from "../ui/Button";
import { Complaint } from "../ui/Complaint";
import { summary } from "./summary";

function Withdraw({ id }: { id: string }) {
  const action = useAction();
  return (
    <>
      <Complaint problem={action.problem} />
      <div class="button-row">
        <Button
          busy={action.busy}
          onClick={() => action.run(() => challengeApi.cancelChallenge(id).then(file))}
        >
          {t.actions.cancel}
        </Button>
      </div>
    </>
  );
}

function ownTitle(challenge: Challenge): string {
  const { kind, to, creator } = challenge;
  if (!isMine(challenge)) return t.lobby.ownSeat(creator.name);
  if (to && isReserved(challenge)) return t.challenge.waitingFor(to.name);
  return kind === "lobby" ? t.lobby.ownChallenge : t.lobby.ownLink;
}

export function ChallengeRow({ challenge }: { challenge: Challenge }) {
  const { id, creator, creator_rating, fen, to } = challenge;
  const variant = findVariant(challenge.variant);
  const mine = waitsIn(challenge);
  return (
    <li class="challenge-row" data-mine={mine}>
      {variant && <Diagram variant={variant} fen={fen ?? undefined} />}
      <div class="challenge-row__words">
        {mine ? (
          <a href={addresses.challenge(id)}>{ownTitle(challenge)}</a>
        ) : (
          <a href={addresses.profile(creator.name)}>
            <bdi>{to ? t.challenge.from(challenge) : creator.name}</bdi>
          </a>
        )}{" "}
        {!mine && creator.registered && <span class="challenge-row__rating">{creator_rating}</span>}
        <p>{summary(challenge)}</p>
      </div>
      {mine ? <Withdraw id={id} /> : <Answer challenge={challenge} />}
    </li>
  );
}
