export const leaderboard = {
  title: "Leaderboard",
  player: "Player",
  empty: "First place is free",
  emptyAdvice: "Nobody has a rating in this variant yet. Win a rated game, and the place is yours.",
};
