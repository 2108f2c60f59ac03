export const shell = {
  navigation: "Main",
  play: "Play",
  history: "History",
  profileOf: (name: string) => `Profile of ${name}`,
  darkTheme: "Switch to the dark theme",
  lightTheme: "Switch to the light theme",
  loading: "Loading…",
  offline: "Connection lost. Reconnecting…",
  failed: "That did not load",
  notFound: "Nothing here",
  notFoundAdvice: "Check the address, or start a new game.",
};
