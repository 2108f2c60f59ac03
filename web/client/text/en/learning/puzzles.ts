import type { Side } from "../../../api/types";
import { named } from "../grammar";

export const puzzles = {
  title: "Puzzles",
  daily: "Puzzle of the day",
  kinds: "Kinds of puzzle",
  forYou: "For you",
  ofTheDay: "Of the day",
  rating: "Your puzzle rating",
  difficulty: (rating: number) => `This puzzle is rated ${rating}.`,
  recent: "Your latest puzzles",
  noneTried: "Each first try moves your rating, and the rating picks the next puzzle.",
  attempt: (solved: boolean): string => (solved ? "Solved" : "Missed"),
  toMove: (side: Side) => `${named(side)} to play and win`,
  find: "Find the combination. If your move is wrong, you will see the solution.",
  checking: "Checking…",
  right: "That is the move!",
  goOn: "Keep going.",
  solved: "Solved!",
  wellDone: "You found the whole combination.",
  missed: "Not this time",
  instead: (played: string, right: string) =>
    `The move was ${right}, not ${played}. Step through the solution.`,
  firstTryOnly: "Only the first try changes your rating.",
  newRating: (rating: number, change: string) => `Puzzle rating ${rating} (${change})`,
  next: "Next puzzle",
  more: "More puzzles",
  again: "Try it again",
  analyse: "Analyse",
  none: "No puzzles here",
  noneAdvice: (variant: string) => `${variant} has no puzzles. Choose one of these.`,
};
