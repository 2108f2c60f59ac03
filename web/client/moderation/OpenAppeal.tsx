import { moderationApi, type Report } from "../api/resources/moderation";
import { Byline } from "../players/Byline";
import { Button } from "../ui/buttons/Button";
import { ErrorMessage } from "../ui/feedback/ErrorMessage";
import { useAction } from "../ui/hooks/action";
import { moderationWords } from "./words";
import { EvidenceLink } from "./EvidenceLink";

/** A marked player's appeal, in the queue of reports. */
export function OpenAppeal({ report, onClosed }: { report: Report; onClosed: () => void }) {
  const words = moderationWords.value;
  const request = useAction();
  const answer = (action: string) =>
    request.run(() => moderationApi.act({ action, report: report.id }).then(onClosed));
  return (
    <li class="card entry">
      <Byline user={report.user} time={report.created_at} />
      <div>
        <p>
          <strong>{words.appeal.entry}</strong>
        </p>
        <p class="written" dir="auto">
          {report.reason || words.noReason}
        </p>
      </div>
      <ErrorMessage problem={request.problem} />
      <div class="actions">
        <EvidenceLink primary user={report.user} />
        <Button onClick={() => answer("unmark_cheat")}>{words.appeal.uphold}</Button>
        <Button onClick={() => answer("dismiss")}>{words.appeal.turnDown}</Button>
      </div>
    </li>
  );
}
