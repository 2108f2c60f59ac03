import type { Catalogue } from "../../en";
import { declined, named, together } from "../grammar";

export const outcome: Catalogue["outcome"] = {
  won: "Вы выиграли",
  lost: "Вы проиграли",
  winner: (side) => `${named(side)} выиграли`,
  draw: "Ничья",
  sharedBy: (sides) => `${together(sides)} делят ничью.`,
  lastLeft: (side) => `Остались только ${named(side).toLowerCase()}.`,
  points: (change, rating) => `Очки: ${change}. Ваш рейтинг теперь ${rating}.`,
  noPoints: "Рейтинг не меняется.",
  registerForPoints: "Зарегистрируйтесь, чтобы играть на очки",
  calledOff: "Партия отменена",
  calledOffReason: "Она закончилась, едва начавшись, и не засчитывается.",
  expiredReason: "Первые ходы не были сделаны вовремя, и партия не засчитывается.",
  decided: {
    no_pieces: (side) => `У ${declined(side, "genitive")} не осталось шашек.`,
    no_moves: (side) => `У ${declined(side, "genitive")} нет ходов.`,
    first_king: (side) => `${named(side)} первыми прошли в дамки.`,
    biy_captured: (side) => `${named(side)} потеряли бия.`,
    resignation: (side) => `${named(side)} сдались.`,
    timeout: (side) => `У ${declined(side, "genitive")} вышло время.`,
    abandonment: (side) => `${named(side)} покинули партию.`,
  },
  drawn: {
    repetition: "Позиция повторилась несколько раз.",
    no_progress: "Ни одна из сторон не продвинулась.",
    ending: "Никто не выиграл окончание за отведённые ходы.",
    agreement: "Игроки согласились на ничью.",
    timeout: "Время вышло в позиции, которую нельзя выиграть.",
  },
};
