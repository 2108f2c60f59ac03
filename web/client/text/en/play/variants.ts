/** The name and summary of each variant, by its id. */
export const variants = {
  russian: {
    name: "Russian draughts",
    summary: "Kings fly, any capture may be chosen, and a man is crowned even in mid-capture.",
  },
  international: {
    name: "International draughts",
    summary: "The 10×10 game: kings fly, and you must take as many pieces as you can.",
  },
  english: {
    name: "English checkers",
    summary: "The classic: men capture only forward, and kings move one square.",
  },
  brazilian: { name: "Brazilian draughts", summary: "International rules on the 8×8 board." },
  canadian: {
    name: "Canadian draughts",
    summary: "International rules on a 12×12 board, with thirty men each.",
  },
  pool: {
    name: "Pool checkers",
    summary: "Kings fly and any capture may be chosen, but a man is crowned only where it stops.",
  },
  italian: {
    name: "Italian draughts",
    summary: "Men cannot capture kings, and strict rules say which capture must be made.",
  },
  spanish: {
    name: "Spanish draughts",
    summary: "On the light squares: men capture only forward, kings fly, and you take the most.",
  },
  portuguese: {
    name: "Portuguese draughts",
    summary: "Spanish rules on the dark squares: men capture only forward, and kings fly.",
  },
  czech: {
    name: "Czech draughts",
    summary: "Men capture only forward, kings fly, and a king must capture before a man does.",
  },
  frisian: {
    name: "Frisian draughts",
    summary: "On the 10×10 board, with captures along ranks and files as well as diagonals.",
  },
  frysk: { name: "Frysk!", summary: "Frisian rules with only five men each." },
  giveaway: {
    name: "Giveaway",
    summary: "Russian rules turned round: lose all your pieces, or be blocked, to win.",
  },
  diagonal: {
    name: "Diagonal draughts",
    summary: "Russian rules, with the sides facing each other across the long diagonal.",
  },
  antidraughts: {
    name: "Antidraughts",
    summary: "International rules turned round: lose all your pieces, or be blocked, to win.",
  },
  breakthrough: { name: "Breakthrough", summary: "International rules, but the first king wins." },
  turkish: {
    name: "Turkish draughts",
    summary: "On all 64 squares: men go forward and sideways, and kings move like rooks.",
  },
  armenian: {
    name: "Armenian draughts",
    summary: "Like Turkish, but pieces also move diagonally, though they never capture that way.",
  },
  dameo: {
    name: "Dameo",
    summary: "On all 64 squares: a line of men advances as one, and captures go straight.",
  },
  altai: {
    name: "Altai checkers",
    summary: "Shatra: bring reserves out of your fortress, and capture the enemy biy to win.",
  },
  trio: {
    name: "Checkers for three",
    summary: "Three players on hexagons: capture from either opponent, and be the last one left.",
  },
  hexdame: {
    name: "HexDame",
    summary: "International rules on hexagons: men step three ways and capture in six.",
  },
  hourglass: {
    name: "Hourglass",
    summary: "Russian rules on a board with a narrow waist that every man must pass.",
  },
  lakes: { name: "Lakes", summary: "Russian rules around two lakes that no piece can cross." },
  diamond: {
    name: "Diamond",
    summary: "Russian rules on a board without corners, where only two squares crown.",
  },
};
