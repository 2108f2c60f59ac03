import { Bell as BellIcon } from "lucide-preact";
import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { me } from "../api/session";
import { t } from "../text";
import { Button } from "../ui/buttons/Button";
import { Dialog } from "../ui/dialogs/Dialog";
import { Badge } from "../ui/feedback/Badge";
import { lazy } from "../ui/lazy";
import { notifications, unreadCount } from "./unread";

const NotificationList = lazy(() => import("./NotificationList"), "NotificationList");

/** The header's button for the list of notifications. A guest has it only with something in it. */
export function Bell() {
  const { path } = useLocation();
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const count = unreadCount(path);
  if (!me.value?.registered && !notifications.value?.items.length && !open) return null;
  return (
    <>
      <Button
        tone="quiet"
        icon={BellIcon}
        label={count > 0 ? t.shell.newNotifications(count) : t.shell.notifications}
        onClick={() => setOpen(true)}
      >
        <Badge count={count} />
      </Button>
      {open && (
        <div class="bell-panel">
          <Dialog title={t.shell.notifications} onClose={close}>
            <NotificationList onLeave={close} />
          </Dialog>
        </div>
      )}
    </>
  );
}
