/** By the API's `code`. */
export const problems = {
  unreachable: "The server cannot be reached. Check your connection and try again.",
  unexpected: "Something went wrong on this page. Reload it and try again.",
};
