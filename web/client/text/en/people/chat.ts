import { count } from "../grammar";

export const chat = {
  title: "Chat",
  spectators: "Spectators’ chat",
  unread: (n: number) => count(n, "new message"),
  empty: "No messages yet. Say hello.",
  message: "Message",
  showPhrases: "Show set phrases",
  hidePhrases: "Hide set phrases",
  phrasesOnly: "Guests and strangers talk in set phrases. Players who met by link chat freely.",
  held: "Waiting for a moderator. Until then only you see it.",
  send: "Send",
};
