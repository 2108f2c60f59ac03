import { accountApi } from "../api/resources/account";
import { identity, renewToken } from "../api/session";
import { socket } from "../api/socket/connection";
import type { Access } from "../api/types";
import { stored } from "../browser/stored";

/**
 * Which controls to offer this player; the server enforces the rest. The last answer is remembered,
 * so that a child's page does not open with a grown-up's controls.
 */
export const access = stored<Access>("access", {
  moderator: false,
  child_mode: false,
  muted_until: null,
});

export async function refreshAccess(): Promise<void> {
  const asker = identity.peek();
  const answer = await accountApi.access();
  if (asker === identity.peek()) access.value = answer;
}

/** Child mode changes the browser's cookie, which comes with a token, and the names on the page. */
async function followChange(): Promise<void> {
  const before = access.peek().child_mode;
  await refreshAccess();
  if (access.peek().child_mode === before) return;
  socket.connect();
  await renewToken();
}

/** The socket connects anew for each user, and after each outage. It tells of other changes. */
export function followAccess(): void {
  socket.listen({
    connected: () => void refreshAccess().catch(() => undefined),
    frame(frame) {
      if (frame.type === "heartbeat" && frame.access_changed) followChange().catch(() => undefined);
    },
  });
}
