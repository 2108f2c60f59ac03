import { accountApi } from "../api/account";
import { socket } from "../api/connection";
import { identity } from "../api/session";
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

/** The socket connects anew for each user, and after each outage. */
export function followAccess(): void {
  socket.listen({
    connected: () => void refreshAccess().catch(() => undefined),
  });
}
