/** The variants that the coach has puzzles for. A test holds the list to the coach's file. */
export const STOCKED = [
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
export const puzzleVariant = (id: string) => (STOCKED.includes(id) ? id : "russian");
