import { count } from "../grammar";

export const profile = {
  since: (date: string) => `Playing since ${date}`,
  guest: "A guest",
  moderator: "Moderator",
  challenge: "Challenge",
  challengeTo: (name: string) => `Challenge ${name}`,
  message: "Message",
  edit: "Edit profile",
  download: "All games as PDN",
  played: (games: number) => count(games, "game"),
  chart: (games: number, from: number, to: number) =>
    `Over ${count(games, "game")}, the rating went from ${from} to ${to}.`,
  latest: "Latest rated games",
  ratings: "Ratings",
  variant: "Variant",
  rating: "Rating",
  games: "Games",
  rank: "Rank",
  place: (rank: number) => `#${rank}`,
  noRatings: "No rated games yet",
  noRatingsAdvice: "Each variant gets a rating after the first rated game in it.",
};
