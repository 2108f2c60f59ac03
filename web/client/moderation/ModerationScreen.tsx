import { Gavel } from "lucide-preact";
import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { addresses } from "../addresses";
import { t } from "../text";
import { DialogButton } from "../ui/dialogs/DialogButton";
import { useTitle } from "../ui/hooks/title";
import { ActionDialog } from "./ActionDialog";
import { ActionLog } from "./ActionLog";
import { Cases } from "./Cases";
import { HeldMessages } from "./HeldMessages";
import { ReportQueue } from "./ReportQueue";
import { Restrictions } from "./Restrictions";
import { StaffOnly } from "./StaffOnly";
import { moderationWords } from "./words";

const TABS = [
  { name: "queue", address: addresses.moderation, List: ReportQueue },
  { name: "cases", address: addresses.moderationCases, List: Cases },
  { name: "held", address: addresses.moderationHeld, List: HeldMessages },
  { name: "restricted", address: addresses.moderationRestricted, List: Restrictions },
  { name: "record", address: addresses.moderationRecord, List: ActionLog },
] as const;

function Lists({ part }: { part?: string }) {
  const { route } = useLocation();
  const [actionCount, setActionCount] = useState(0);
  const shown = TABS.find((tab) => tab.name === part) ?? TABS[0];

  function showLog() {
    setActionCount((n) => n + 1);
    route(addresses.moderationRecord);
  }

  return (
    <div class="page">
      <div class="page__head">
        <h1>{t.shell.moderation}</h1>
        <DialogButton
          icon={Gavel}
          dialog={(close) => <ActionDialog onDone={showLog} onClose={close} />}
        >
          {moderationWords.value.onPlayer}
        </DialogButton>
      </div>
      <nav class="page__tabs" aria-label={t.shell.moderation}>
        {TABS.map((tab) => (
          <a key={tab.name} href={tab.address} aria-current={tab === shown && "page"}>
            {moderationWords.value[tab.name]}
          </a>
        ))}
      </nav>
      <shown.List key={actionCount} />
    </div>
  );
}

export function ModerationScreen({ part }: { part?: string }) {
  useTitle(t.shell.moderation);
  return (
    <StaffOnly needs="moderator">
      <Lists part={part} />
    </StaffOnly>
  );
}
