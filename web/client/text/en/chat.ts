import { count } from "./grammar";

export const chat = {
  title: "Chat",
  spectators: "Spectators’ chat",
  unread: (n: number) => `Chat, ${count(n, "new message")}`,
  empty: "No messages yet. Say hello.",
  message: "Message",
  send: "Send",
};
