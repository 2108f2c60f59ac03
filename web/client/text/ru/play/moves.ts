import type { Catalogue } from "../../en";
import { list, named } from "../grammar";

export const moves: Catalogue["moves"] = {
  label: "Ходы",
  none: "Ходов пока нет",
  announcements: "Ходы по мере игры",
  first: "Начальная позиция",
  previous: "Предыдущий ход",
  next: "Следующий ход",
  latest: "Последняя позиция",
  takenBack: "Ход взят назад",
  spoken: (side, move) =>
    `${named(side)}: с ${move.path[0] ?? ""} на ${move.path.at(-1) ?? ""}` +
    (move.captures.length > 0 ? `, бьют ${list(move.captures)}` : "") +
    (move.crowns ? ", с превращением" : ""),
};
