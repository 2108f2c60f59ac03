/** What a child can say and hear, by the API's id. */
export const phrases = {
  hello: "Hello!",
  good_luck: "Good luck!",
  good_move: "Good move!",
  oops: "Oops!",
  thank_you: "Thank you!",
  good_game: "Good game!",
  play_again: "Shall we play again?",
  yes: "Yes!",
  no_thanks: "No, thank you.",
  goodbye: "Goodbye!",
};
