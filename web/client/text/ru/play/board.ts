import type { Catalogue } from "../../en";
import { pieceName } from "../grammar";

export const board: Catalogue["board"] = {
  label: "Доска",
  help: "Стрелки перемещают по доске, клавиша N — к следующей доступной шашке или полю. Enter выбирает шашку, а затем поле. Escape отменяет выбор или предварительный ход.",
  piece: (role) => pieceName(role, "шашка"),
  zones: { fortress: "крепость", gate: "ворота" },
  legend: {
    shatra: { name: "Шатра", note: "ходит вперёд и вбок." },
    reserve: { name: "Резерв", note: "ждёт выхода в поле." },
    biy: { name: "Бий", note: "— его нельзя потерять." },
    batyr: { name: "Батыр", note: "летает во все стороны." },
  },
  empty: "пусто",
  canMove: "может ходить",
  mustCapture: "должна бить",
  target: "можно пойти сюда",
  stop: "можно остановиться здесь",
  flip: "Перевернуть доску",
};
