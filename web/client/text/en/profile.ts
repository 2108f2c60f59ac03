export const profile = {
  since: (date: string) => `Playing since ${date}`,
  guest: "A guest",
  ratings: "Ratings",
  variant: "Variant",
  rating: "Rating",
  games: "Games",
  rank: "Rank",
  place: (rank: number) => `#${rank}`,
  noRatings: "No rated games yet",
  noRatingsAdvice: "Each variant gets a rating after the first rated game in it.",
};
