import { count } from "./grammar";

export const chat = {
  title: "Chat",
  spectators: "Spectators’ chat",
  unread: (n: number) => count(n, "new message"),
  empty: "No messages yet. Say hello.",
  message: "Message",
  showPhrases: "Show set phrases",
  hidePhrases: "Hide set phrases",
  send: "Send",
};
