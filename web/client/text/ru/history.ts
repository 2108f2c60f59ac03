import type { Catalogue } from "../en";
import { count } from "./grammar";

export const history: Catalogue["history"] = {
  title: "История",
  results: { win: "Победа", loss: "Поражение", draw: "Ничья" },
  length: (moves) => count(moves, "ход", "хода", "ходов"),
  points: (points) => `${points < 0 ? "−" : "+"}${Math.abs(points)}`,
  pointsLabel: "к рейтингу",
  downloadAll: "Скачать все в PDN",
  more: "Показать более ранние",
  empty: "Сыгранных партий пока нет",
  emptyAdvice: "Здесь хранится каждая законченная партия, и любую можно пересмотреть.",
  play: "Сыграть партию",
  guestNote: "Вы гость, поэтому эти партии доступны только в этом браузере.",
};
