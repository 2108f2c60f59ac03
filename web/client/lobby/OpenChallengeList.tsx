import { Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { challengeApi } from "../api/resources/challenges";
import { me } from "../api/session";
import type { Challenge, Variant } from "../api/types";
import { ChallengeDialog } from "../challenge/ChallengeDialog";
import { storeChallenge } from "../challenge/myChallenges";
import { preferences, savePreferences } from "../newGame/preferences";
import { challengeTerms } from "../newGame/start";
import { t } from "../text";
import { Button } from "../ui/buttons/Button";
import { Pending } from "../ui/feedback/Notice";
import { useTopic } from "../ui/hooks/topic";
import { ChallengeRow } from "./ChallengeRow";
import { Panel } from "./Panel";

async function post(variant: Variant): Promise<void> {
  const terms = challengeTerms(variant);
  // Whoever takes it up must see beforehand whether points are at stake.
  const rated =
    variant.ratable && !terms.odds && Boolean(me.peek()?.registered) && preferences.peek().rated;
  storeChallenge(await challengeApi.createChallenge({ ...terms, rated, lobby: true }));
}

function Rows({ challenges, empty }: { challenges: Challenge[]; empty: string }) {
  if (challenges.length === 0) return <p class="lobby__empty">{empty}</p>;
  return (
    <ul>
      {challenges.map((challenge) => (
        <ChallengeRow key={challenge.id} challenge={challenge} />
      ))}
    </ul>
  );
}

function CreateButton({ byCorrespondence }: { byCorrespondence?: boolean }) {
  const [open, setOpen] = useState(false);
  const title = byCorrespondence ? t.lobby.createSlow : t.lobby.create;

  // The dialog opens on the kind of game that the button's list holds.
  function start() {
    if (byCorrespondence) savePreferences({ friendClock: "days" });
    else if (preferences.peek().friendClock === "days") savePreferences({ friendClock: "none" });
    setOpen(true);
  }
  return (
    <>
      <Button icon={Plus} onClick={start}>
        {title}
      </Button>
      {open && (
        <ChallengeDialog
          title={title}
          submitLabel={t.lobby.post}
          onSubmit={post}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

/** The challenges for anybody: those for a game now, and apart from them those by correspondence. */
export function OpenChallengeList() {
  const lobby = useTopic("lobby");
  // New challenges go to the end, so that none slides under a pointer that aims at another.
  const challenges = lobby.value?.challenges?.slice().reverse();
  return (
    <>
      <Panel title={t.lobby.challenges} aside={<CreateButton />}>
        {challenges ? (
          <Rows
            challenges={challenges.filter((each) => !each.days_per_move)}
            empty={t.lobby.noChallenges}
          />
        ) : (
          <Pending nested {...lobby} />
        )}
      </Panel>
      {challenges && (
        <Panel title={t.lobby.slow} aside={<CreateButton byCorrespondence />}>
          <Rows
            challenges={challenges.filter((each) => each.days_per_move)}
            empty={t.lobby.noSlow}
          />
        </Panel>
      )}
    </>
  );
}
