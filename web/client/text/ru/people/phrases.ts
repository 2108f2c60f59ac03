import type { Catalogue } from "../../en";

export const phrases: Catalogue["phrases"] = {
  hello: "Привет!",
  good_luck: "Удачи!",
  good_move: "Хороший ход!",
  oops: "Ой!",
  thank_you: "Спасибо!",
  good_game: "Хорошая партия!",
  play_again: "Сыграем ещё?",
  yes: "Да!",
  no_thanks: "Нет, спасибо.",
  goodbye: "До свидания!",
};
