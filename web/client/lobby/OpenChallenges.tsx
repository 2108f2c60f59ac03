import { Plus } from "lucide-preact";
import { challengeApi } from "../api/challenges";
import { me } from "../api/session";
import type { Variant } from "../api/types";
import { file } from "../challenge/inbox";
import { OfferDialog } from "../challenge/OfferDialog";
import { preferences } from "../setup/preferences";
import { challengeTerms } from "../setup/start";
import { t } from "../text";
import { DialogButton } from "../ui/DialogButton";
import { Pending } from "../ui/Notice";
import { ChallengeRow } from "./ChallengeRow";
import { useOffers } from "./offers";
import { Panel } from "./Panel";

async function post(variant: Variant): Promise<void> {
  // Whoever takes it up must see beforehand whether points are at stake.
  const rated = variant.ratable && Boolean(me.peek()?.registered) && preferences.peek().rated;
  file(await challengeApi.createChallenge({ ...challengeTerms(variant), rated, lobby: true }));
}

export function OpenChallenges() {
  const offers = useOffers();
  const create = (
    <DialogButton
      icon={Plus}
      dialog={(close) => (
        <OfferDialog
          title={t.lobby.create}
          submitLabel={t.lobby.post}
          onSubmit={post}
          onClose={close}
        />
      )}
    >
      {t.lobby.create}
    </DialogButton>
  );
  return (
    <Panel title={t.lobby.challenges} aside={create}>
      {!offers.value ? (
        <Pending nested {...offers} />
      ) : offers.value.length === 0 ? (
        <p class="lobby__empty">{t.lobby.noChallenges}</p>
      ) : (
        <ul>
          {offers.value.map((challenge) => (
            <ChallengeRow key={challenge.id} challenge={challenge} />
          ))}
        </ul>
      )}
    </Panel>
  );
}
