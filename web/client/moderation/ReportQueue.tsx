import { Gavel, ShieldCheck } from "lucide-preact";
import { moderationApi, type Report } from "../api/resources/moderation";
import { Byline } from "../players/Byline";
import { nameInText } from "../players/names";
import { Button } from "../ui/buttons/Button";
import { DialogButton } from "../ui/dialogs/DialogButton";
import { ErrorMessage } from "../ui/feedback/ErrorMessage";
import { useAction } from "../ui/hooks/action";
import { ActionDialog } from "./ActionDialog";
import { EvidenceLink } from "./EvidenceLink";
import { OpenAppeal } from "./OpenAppeal";
import { ModerationList } from "./ModerationList";
import { Place } from "./Place";
import { moderationWords } from "./words";

function OpenReport({ report, onClosed }: { report: Report; onClosed: () => void }) {
  const request = useAction();
  const answer = (action: string) =>
    request.run(() => moderationApi.act({ action, report: report.id }).then(onClosed));
  return (
    <li class="card entry">
      <Byline user={report.user} time={report.created_at} />
      {report.place && <Place of={report.place} />}
      {report.message_text && (
        <blockquote class="quote written" dir="auto">
          {report.message_text}
        </blockquote>
      )}
      <div>
        <p class="note">{moderationWords.value.reportedBy(nameInText(report.reporter))}</p>
        <p class="written" dir="auto">
          {report.reason || moderationWords.value.noReason}
        </p>
      </div>
      <ErrorMessage problem={request.problem} />
      <div class="actions">
        <DialogButton
          tone="primary"
          icon={Gavel}
          dialog={(close) => <ActionDialog report={report} onDone={onClosed} onClose={close} />}
        >
          {moderationWords.value.takeAction}
        </DialogButton>
        {report.message && (
          <Button onClick={() => answer("remove_message")}>
            {moderationWords.value.measures.remove_message}
          </Button>
        )}
        <Button onClick={() => answer("dismiss")}>{moderationWords.value.measures.dismiss}</Button>
        {report.user.registered && <EvidenceLink user={report.user} />}
      </div>
    </li>
  );
}

export function ReportQueue() {
  return (
    <ModerationList
      load={moderationApi.queue}
      empty={{
        icon: ShieldCheck,
        title: moderationWords.value.noReports,
        advice: moderationWords.value.noReportsAdvice,
      }}
    >
      {(report, drop) => {
        const Entry = report.appeal ? OpenAppeal : OpenReport;
        return <Entry key={report.id} report={report} onClosed={drop} />;
      }}
    </ModerationList>
  );
}
