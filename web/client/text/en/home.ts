export const home = {
  title: "Play draughts",
  startPosition: (variant: string) => `The start position of ${variant}`,
  computer: "Play the computer",
  computerOptions: "Change level, side and clock",
  friend: "Play a friend",
  friendNote: "Send a link. No account needed.",
  resume: "Return to your game",
  resumeNote: (variant: string, opponent: string) => `${variant} against ${opponent}`,
  variants: (n: number) => `${n} ways to play`,
  variantList: "Variants",
  otherVariants: "Choose another variant",
  boardSize: (width: number, height: number) => `${width}×${height}`,
};
