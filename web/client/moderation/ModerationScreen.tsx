import { Gavel, Lock } from "lucide-preact";
import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { addresses } from "../addresses";
import { t } from "../text";
import { LinkButton } from "../ui/buttons/Button";
import { DialogButton } from "../ui/dialogs/DialogButton";
import { Notice, Pending } from "../ui/feedback/Notice";
import { useResource } from "../ui/hooks/resource";
import { useTitle } from "../ui/hooks/title";
import { access, refreshAccess } from "../user/access";
import { ActionDialog } from "./ActionDialog";
import { ActionLog } from "./ActionLog";
import { HeldMessages } from "./HeldMessages";
import { ReportQueue } from "./ReportQueue";

/** The role may have been given or taken away since the page opened. */
const checkRole = () => refreshAccess().then(() => true);

export function ModerationScreen({ part }: { part?: string }) {
  const { route } = useLocation();
  const checking = useResource(checkRole);
  const [actionCount, setActionCount] = useState(0);
  const atRecord = part === "record";
  const atHeld = part === "held";
  useTitle(t.moderation.title);

  function showLog() {
    setActionCount((n) => n + 1);
    route(addresses.moderationRecord);
  }

  if (!checking.value) return <Pending {...checking} />;
  if (!access.value.moderator) {
    return (
      <Notice icon={Lock} title={t.moderation.closed} advice={t.moderation.closedAdvice}>
        <LinkButton tone="primary" href={addresses.home}>
          {t.actions.home}
        </LinkButton>
      </Notice>
    );
  }
  return (
    <div class="page">
      <div class="page__head">
        <h1>{t.moderation.title}</h1>
        <DialogButton
          icon={Gavel}
          dialog={(close) => <ActionDialog onDone={showLog} onClose={close} />}
        >
          {t.moderation.onPlayer}
        </DialogButton>
      </div>
      <nav class="page__tabs" aria-label={t.moderation.title}>
        <a href={addresses.moderation} aria-current={!atRecord && !atHeld && "page"}>
          {t.moderation.queue}
        </a>
        <a href={addresses.moderationHeld} aria-current={atHeld && "page"}>
          {t.moderation.held}
        </a>
        <a href={addresses.moderationRecord} aria-current={atRecord && "page"}>
          {t.moderation.record}
        </a>
      </nav>
      {atRecord ? <ActionLog key={actionCount} /> : atHeld ? <HeldMessages /> : <ReportQueue />}
    </div>
  );
}
