import type { Catalogue } from "../../en";

export const leaderboard: Catalogue["leaderboard"] = {
  title: "Таблица лидеров",
  player: "Игрок",
  empty: "Первое место свободно",
  emptyAdvice:
    "В этих шашках ещё ни у кого нет рейтинга. Выиграйте рейтинговую партию, и оно ваше.",
};
