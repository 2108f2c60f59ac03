import { count } from "../grammar";

export const shell = {
  notices: "Notices",
  navigation: "Main",
  play: "Play",
  history: "History",
  profileOf: (name: string) => `Profile of ${name}`,
  darkTheme: "Switch to the dark theme",
  lightTheme: "Switch to the light theme",
  loading: "Loading…",
  offline: "Connection lost. Reconnecting…",
  failed: "That did not load",
  tryAgainIn: (seconds: number) =>
    `Try again in ${seconds < 60 ? count(seconds, "second") : count(Math.ceil(seconds / 60), "minute")}.`,
  notFound: "Nothing here",
  notFoundAdvice: "Check the address, or start a new game.",
  menu: "Menu",
  lobby: "Lobby",
  puzzles: "Puzzles",
  learn: "Learn",
  analysis: "Analysis",
  leaderboard: "Leaderboard",
  rules: "Rules",
  developers: "For developers",
  unread: (n: number) => `Inbox, ${count(n, "unread message")}`,
  signedOut: "Your sign-in has ended. You are now a guest.",
};
