import { pendingChallenges } from "../challenge/myChallenges";
import { t } from "../text";
import { ChallengeRow } from "./ChallengeRow";
import { Panel } from "./Panel";

/** Invitations to the player, and the links and invitations that they have sent. */
export function PendingChallenges() {
  if (pendingChallenges.value.length === 0) return null;
  return (
    <Panel title={t.challenge.invitations}>
      <ul>
        {pendingChallenges.value.map((challenge) => (
          <ChallengeRow key={challenge.id} challenge={challenge} />
        ))}
      </ul>
    </Panel>
  );
}
