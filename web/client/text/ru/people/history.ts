import type { Catalogue } from "../../en";
import { count } from "../grammar";

export const history: Catalogue["history"] = {
  title: "История",
  results: { win: "Победа", loss: "Поражение", draw: "Ничья" },
  length: (moves) => count(moves, "ход", "хода", "ходов"),
  pointsLabel: "к рейтингу",
  downloadAll: "Скачать все в PDN",
  rank: (rank) => `${rank}-е место в рейтинге`,
  favourite: "В избранном",
  download: "Скачать эту партию в PDN",
  result: "Результат",
  filters: { all: "Все", win: "Победы", loss: "Поражения", draw: "Ничьи" },
  everyVariant: "Все виды шашек",
  favourites: "Избранные",
  noMatch: "Таких партий нет",
  noMatchAdvice: "Ни одна из ваших партий не подходит под эти условия.",
  showAll: "Показать все партии",
  more: "Показать более ранние",
  empty: "Сыгранных партий пока нет",
  emptyAdvice: "Здесь хранится каждая законченная партия, и любую можно пересмотреть.",
  play: "Сыграть партию",
  guestNote: "Вы гость, поэтому эти партии доступны только в этом браузере.",
};
