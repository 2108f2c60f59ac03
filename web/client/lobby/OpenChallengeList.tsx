import { Plus } from "lucide-preact";
import { challengeApi } from "../api/resources/challenges";
import { me } from "../api/session";
import type { Variant } from "../api/types";
import { ChallengeDialog } from "../challenge/ChallengeDialog";
import { storeChallenge } from "../challenge/myChallenges";
import { preferences } from "../newGame/preferences";
import { challengeTerms } from "../newGame/start";
import { t } from "../text";
import { DialogButton } from "../ui/dialogs/DialogButton";
import { Pending } from "../ui/feedback/Notice";
import { useTopic } from "../ui/hooks/topic";
import { ChallengeRow } from "./ChallengeRow";
import { Panel } from "./Panel";

async function post(variant: Variant): Promise<void> {
  // Whoever takes it up must see beforehand whether points are at stake.
  const rated = variant.ratable && Boolean(me.peek()?.registered) && preferences.peek().rated;
  storeChallenge(
    await challengeApi.createChallenge({ ...challengeTerms(variant), rated, lobby: true }),
  );
}

export function OpenChallengeList() {
  const lobby = useTopic("lobby");
  // New challenges go to the end, so that none slides under a pointer that aims at another.
  const challenges = lobby.value?.challenges?.slice().reverse();
  const create = (
    <DialogButton
      icon={Plus}
      dialog={(close) => (
        <ChallengeDialog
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
      {!challenges ? (
        <Pending nested {...lobby} />
      ) : challenges.length === 0 ? (
        <p class="lobby__empty">{t.lobby.noChallenges}</p>
      ) : (
        <ul>
          {challenges.map((challenge) => (
            <ChallengeRow key={challenge.id} challenge={challenge} />
          ))}
        </ul>
      )}
    </Panel>
  );
}
