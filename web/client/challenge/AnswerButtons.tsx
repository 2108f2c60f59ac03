import { useLocation } from "preact-iso";
import { addresses } from "../addresses";
import { challengeApi } from "../api/resources/challenges";
import { me } from "../api/session";
import type { Challenge } from "../api/types";
import { nameInText } from "../players/names";
import { t } from "../text";
import { Button, LinkButton } from "../ui/buttons/Button";
import { ErrorMessage } from "../ui/feedback/ErrorMessage";
import { useAction } from "../ui/hooks/action";
import { cancelChallenge, storeChallenge } from "./myChallenges";
import { isReserved } from "./Seats";

/** The buttons with which to accept or decline somebody's challenge. */
export function AnswerButtons({
  challenge,
  onDeclined,
}: {
  challenge: Challenge;
  onDeclined?: () => void;
}) {
  const { id, to, rated, open_seats, rematch_of } = challenge;
  const { route, path } = useLocation();
  const action = useAction();
  const here = addresses.challenge(id);
  const named = to?.id === me.value?.id;
  const forAnother = to && !named && isReserved(challenge) && open_seats === 1;
  const needsAccount = rated && !me.value?.registered;

  async function accept() {
    const answer = await challengeApi.acceptChallenge(id);
    if ("seats" in answer) {
      storeChallenge({ ...challenge, status: "accepted", game: answer.id });
      route(addresses.game(answer.id), path === here);
    } else {
      storeChallenge(answer);
      route(here, path === here);
    }
  }

  async function decline() {
    await cancelChallenge(id);
    onDeclined?.();
  }

  return (
    <>
      {forAnother && <p class="muted">{t.challenge.forAnother(nameInText(to))}</p>}
      {!forAnother && needsAccount && <p class="muted">{t.terms.ratedNote}</p>}
      <ErrorMessage problem={action.problem} />
      <div class="button-row">
        {forAnother || needsAccount ? (
          <LinkButton tone="primary" href={addresses.signIn(here)}>
            {t.challenge.signInToAccept}
          </LinkButton>
        ) : (
          <Button tone="primary" busy={action.busy} onClick={() => action.run(accept)}>
            {open_seats > 1 ? t.challenge.takeSeat : t.challenge.accept}
          </Button>
        )}
        {(named || (rematch_of && !forAnother)) && (
          <Button onClick={() => action.run(decline)}>{t.actions.decline}</Button>
        )}
      </div>
    </>
  );
}
