import { count } from "../grammar";

export const history = {
  title: "History",
  results: { win: "Win", loss: "Loss", draw: "Draw" },
  length: (moves: number) => count(moves, "move"),
  pointsLabel: "rating points",
  downloadAll: "Download all as PDN",
  rank: (rank: number) => `#${rank} in the ranking`,
  favourite: "Favourite",
  download: "Download this game as PDN",
  result: "Result",
  filters: { all: "All", win: "Wins", loss: "Losses", draw: "Draws" },
  everyVariant: "All variants",
  favourites: "Favourites",
  noMatch: "No such games",
  noMatchAdvice: "None of your games fits this choice.",
  showAll: "Show all games",
  more: "Show older games",
  empty: "No finished games yet",
  emptyAdvice: "Every game that you finish is kept here, ready to replay.",
  play: "Play a game",
  guestNote: "You are a guest, so only this browser knows these games.",
};
