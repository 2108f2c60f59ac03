/** By the variant's id. */
export const variants = {
  russian: {
    name: "Russian draughts",
    summary: "Men capture backwards, kings fly, and any capture may be chosen.",
  },
};
