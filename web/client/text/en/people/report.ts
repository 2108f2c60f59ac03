export const report = {
  message: "Report this message",
  player: "Report",
  title: (name: string) => `Report ${name}`,
  reason: "What is wrong?",
  reasonNote: "Only the moderators will read it.",
  withoutReason: "A moderator will check that all is well.",
  send: "Send the report",
  sent: "Thank you. A moderator will look at it.",
};
