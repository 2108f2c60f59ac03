import { useLocation } from "preact-iso";
import { addresses } from "../addresses";
import { challengeApi } from "../api/challenges";
import { me } from "../api/session";
import type { Challenge } from "../api/types";
import { t } from "../text";
import { Button, LinkButton } from "../ui/Button";
import { Complaint } from "../ui/Notice";
import { useAction } from "../ui/request";
import { dismiss, file } from "./inbox";

/** The buttons with which to accept or decline somebody's challenge. */
export function Answer({
  challenge,
  onDeclined,
}: {
  challenge: Challenge;
  onDeclined?: () => void;
}) {
  const { id, to, rated } = challenge;
  const { route, path } = useLocation();
  const action = useAction();
  const here = addresses.challenge(id);
  const forAnother = to && to.id !== me.value?.id;
  const needsAccount = rated && !me.value?.registered;

  async function accept() {
    const answer = await challengeApi.acceptChallenge(id);
    dismiss(id);
    file("seats" in answer ? { ...challenge, status: "accepted", game: answer.id } : answer);
    route("seats" in answer ? addresses.game(answer.id) : here, path === here);
  }

  async function decline() {
    file(await challengeApi.cancelChallenge(id));
    onDeclined?.();
  }

  return (
    <>
      {forAnother && <p class="muted">{t.challenge.forAnother(to.name)}</p>}
      {!forAnother && needsAccount && <p class="muted">{t.terms.ratedNote}</p>}
      <Complaint problem={action.problem} />
      <div class="button-row">
        {forAnother || needsAccount ? (
          <LinkButton tone="primary" href={addresses.signIn(here)}>
            {t.challenge.signInToAccept}
          </LinkButton>
        ) : (
          <Button tone="primary" busy={action.busy} onClick={() => action.run(accept)}>
            {t.challenge.accept}
          </Button>
        )}
        {to && !forAnother && (
          <Button onClick={() => action.run(decline)}>{t.actions.decline}</Button>
        )}
      </div>
    </>
  );
}
