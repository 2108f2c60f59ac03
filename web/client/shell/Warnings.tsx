import { LogOut, WifiOff, X } from "lucide-preact";
import { signInEnded } from "../api/session";
import { socket } from "../api/socket/connection";
import { t } from "../text";

/** The banner that says that the connection is lost, or that the sign-in has ended. */
export function Warnings() {
  if (socket.status.value === "offline") {
    return (
      <p key="offline" class="warning" role="alert">
        <WifiOff size={18} aria-hidden />
        {t.shell.offline}
      </p>
    );
  }
  if (signInEnded.value) {
    return (
      <p class="warning warning--calm" role="alert">
        <LogOut size={18} aria-hidden />
        {t.shell.signedOut}
        <button
          type="button"
          aria-label={t.actions.close}
          onClick={() => (signInEnded.value = false)}
        >
          <X size={18} aria-hidden />
        </button>
      </p>
    );
  }
  return null;
}
