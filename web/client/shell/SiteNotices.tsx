import { signal } from "@preact/signals";
import { Megaphone, Wrench, X, type LucideIcon } from "lucide-preact";
import { useLocation } from "preact-iso";
import { site } from "../api/resources/site";
import { stored } from "../browser/stored";
import { t } from "../text";
import { Button } from "../ui/buttons/Button";
import { Dialog } from "../ui/dialogs/Dialog";
import { DialogButton } from "../ui/dialogs/DialogButton";
import { Toast } from "../ui/feedback/Toast";

/** The screens on which a board is played, or which fill the window. Nothing may push them down. */
const FIXED_SCREENS =
  /^\/(game|watch|analysis|review|plan|puzzles|lesson|homework|inbox|studies\/.+|learn\/.+\/.+|tournaments\/.+\/.+)(\/|$)/;

const closedAnnouncement = stored("closed-announcement", { text: "" });
const maintenanceClosed = signal(false);

// The next maintenance is news again.
site.subscribe((now) => {
  if (!now?.maintenance) maintenanceClosed.value = false;
});

interface Props {
  icon: LucideIcon;
  text: string;
  onClose: () => void;
}

function Banner({ icon: Icon, text, onClose }: Props) {
  return (
    <div class="site-notice">
      <Icon size={18} aria-hidden />
      <p dir="auto">{text}</p>
      <Button tone="quiet" icon={X} label={t.actions.close} onClick={onClose} />
    </div>
  );
}

/** It covers only the header, so a long text is cut short, and a dialog has all of it. */
function Strip({ icon, text, onClose }: Props) {
  const whole = (close: () => void) => (
    <Dialog title={t.shell.announcements} onClose={close}>
      <p class="written" dir="auto">
        {text}
      </p>
    </Dialog>
  );
  return (
    <Toast slim title={text} onClose={onClose}>
      <DialogButton tone="quiet" icon={icon} label={t.actions.more} dialog={whole} />
    </Toast>
  );
}

function openNotices(): Props[] {
  const { announcement, maintenance } = site.value ?? {};
  const notices: Props[] = [];
  if (maintenance && !maintenanceClosed.value) {
    const onClose = () => (maintenanceClosed.value = true);
    notices.push({ icon: Wrench, text: t.problems.maintenance, onClose });
  }
  if (announcement && announcement !== closedAnnouncement.value.text) {
    const onClose = () => (closedAnnouncement.value = { text: announcement });
    notices.push({ icon: Megaphone, text: announcement, onClose });
  }
  return notices;
}

/** The notice of maintenance and the administrators' announcement, until each is closed. */
export function SiteNotices() {
  const { path } = useLocation();
  const notices = openNotices();
  if (!notices[0]) return null;
  return (
    <aside class="site-notices" aria-label={t.shell.announcements} aria-live="polite">
      {FIXED_SCREENS.test(path) ? (
        <Strip {...notices[0]} />
      ) : (
        notices.map((notice) => <Banner key={notice.text} {...notice} />)
      )}
    </aside>
  );
}
