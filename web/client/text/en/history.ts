import { count } from "./grammar";

export const history = {
  title: "History",
  results: { win: "Win", loss: "Loss", draw: "Draw" },
  length: (moves: number) => count(moves, "move"),
  points: (points: number) => `${points < 0 ? "−" : "+"}${Math.abs(points)}`,
  pointsLabel: "rating points",
  downloadAll: "Download all as PDN",
  more: "Show older games",
  empty: "No finished games yet",
  emptyAdvice: "Every game that you finish is kept here, ready to replay.",
  play: "Play a game",
  guestNote: "You are a guest, so only this browser knows these games.",
};
