import { signal } from "@preact/signals";
import { messageApi } from "../api/resources/messages";
import { identity, me } from "../api/session";
import { socket } from "../api/socket/connection";

/** Private messages that the player has yet to read, in all conversations. */
export const unread = signal(0);

let latest = 0;

/** The server counts, because messages are also read in other tabs and deleted by their authors. */
export function recount(): void {
  const turn = ++latest;
  if (!me.peek()?.registered) return;
  messageApi.unread().then(
    (count) => turn === latest && (unread.value = count),
    // The next message or connection counts again.
    () => undefined,
  );
}

export function followUnread(): void {
  identity.subscribe(() => {
    latest++;
    unread.value = 0;
  });
  socket.listen({
    connected: recount,
    frame: ({ type }) => (type === "message" || type === "message_deleted") && recount(),
  });
}
