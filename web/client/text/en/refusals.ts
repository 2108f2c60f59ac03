/** Refused moves and other actions in a game, by the API's `code`. */
export const refusals = {
  capture_required: "Capturing is compulsory. Take with a ringed piece.",
  must_capture_most: "You must take as many pieces as you can. Use a ringed piece.",
  capture_unfinished: "A capture must be played to its end. Follow the marked squares.",
};
