import type { Message } from "../api/types";

/** The oldest first, and each once: messages come both live and from the server's lists. */
export function sortMessages(messages: Message[]): Message[] {
  const byId = new Map(messages.map((message) => [message.id, message]));
  return [...byId.values()].sort((a, b) => Date.parse(a.sent_at) - Date.parse(b.sent_at));
}
