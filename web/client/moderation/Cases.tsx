import { ShieldCheck } from "lucide-preact";
import { fairPlayApi } from "../api/resources/fairPlay";
import { Byline } from "../players/Byline";
import { ModerationList } from "./ModerationList";
import { moderationWords } from "./words";
import { EvidenceLink } from "./EvidenceLink";
import { Grounds } from "./Grounds";
import { VerdictButton } from "./VerdictButton";

/** The players whose games give grounds for a look. Nobody is marked without their evidence in view. */
export function Cases() {
  const words = moderationWords.value;
  return (
    <ModerationList
      load={fairPlayApi.cases}
      empty={{ icon: ShieldCheck, title: words.noCases, advice: words.noCasesAdvice }}
    >
      {({ user, grounds, created_at }, drop) => (
        <li key={user.id} class="card entry">
          <Byline user={user} time={created_at} />
          <Grounds grounds={grounds} />
          <div class="actions">
            <EvidenceLink primary user={user} />
            <VerdictButton action="dismiss_case" user={user} onDone={drop} />
          </div>
        </li>
      )}
    </ModerationList>
  );
}
