import { Gavel, ShieldCheck } from "lucide-preact";
import { Byline } from "../account/Byline";
import { moderationApi, type Report } from "../api/moderation";
import { t } from "../text";
import { useAction } from "../ui/action";
import { Button } from "../ui/Button";
import { Complaint } from "../ui/Complaint";
import { DialogButton } from "../ui/DialogButton";
import { More } from "../ui/More";
import { Notice, Pending } from "../ui/Notice";
import { usePages } from "../ui/pages";
import { MeasureDialog } from "./MeasureDialog";

function OpenReport({ report, onClosed }: { report: Report; onClosed: () => void }) {
  const request = useAction();
  const answer = (action: string) =>
    request.run(() => moderationApi.act({ action, report: report.id }).then(onClosed));
  return (
    <li class="card entry">
      <Byline user={report.user} time={report.created_at} />
      {report.message_text && (
        <blockquote class="quote written" dir="auto">
          {report.message_text}
        </blockquote>
      )}
      <div>
        <p class="entry__note">{t.moderation.reportedBy(report.reporter.name)}</p>
        <p class="written" dir="auto">
          {report.reason || t.moderation.noReason}
        </p>
      </div>
      <Complaint problem={request.problem} />
      <div class="entry__buttons">
        <DialogButton
          tone="primary"
          icon={Gavel}
          dialog={(close) => <MeasureDialog report={report} onDone={onClosed} onClose={close} />}
        >
          {t.moderation.takeAction}
        </DialogButton>
        {report.message && (
          <Button onClick={() => answer("remove_message")}>
            {t.moderation.measures.remove_message}
          </Button>
        )}
        <Button onClick={() => answer("dismiss")}>{t.moderation.measures.dismiss}</Button>
      </div>
    </li>
  );
}

export function Queue() {
  const queue = usePages(moderationApi.queue);
  const close = (id: string) => queue.edit((all) => all.filter((report) => report.id !== id));
  if (!queue.items) return <Pending nested {...queue} />;
  if (queue.items.length === 0 && !queue.more) {
    return (
      <Notice
        nested
        icon={ShieldCheck}
        title={t.moderation.noReports}
        advice={t.moderation.noReportsAdvice}
      />
    );
  }
  return (
    <>
      <ul class="stack">
        {queue.items.map((report) => (
          <OpenReport key={report.id} report={report} onClosed={() => close(report.id)} />
        ))}
      </ul>
      <More more={queue.more} />
    </>
  );
}
