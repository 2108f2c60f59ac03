import type { Message } from "../api/types";

/**
 * Sorts messages oldest first and removes duplicates, since one may come both live and in a list.
 */
export function sortMessages(messages: Message[]): Message[] {
  const byId = new Map(messages.map((message) => [message.id, message]));
  return [...byId.values()].sort((a, b) => Date.parse(a.sent_at) - Date.parse(b.sent_at));
}
