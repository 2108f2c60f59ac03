/** The variants that the coach has puzzles for. A test compares the list with the coach's file. */
export const PUZZLE_VARIANTS = [
  "armenian",
  "brazilian",
  "canadian",
  "english",
  "giveaway",
  "international",
  "italian",
  "pool",
  "russian",
  "spanish",
  "turkish",
];

/** Where a link to puzzles leads somebody who plays this variant. */
export const puzzleVariant = (id: string) => (PUZZLE_VARIANTS.includes(id) ? id : "russian");
