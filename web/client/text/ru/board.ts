import type { Catalogue } from "../en";
import { declined } from "./grammar";

export const board: Catalogue["board"] = {
  label: "Доска",
  help: "Стрелки перемещают по доске, клавиша N — к следующей доступной шашке или полю. Enter выбирает шашку, а затем поле. Escape отменяет выбор или предварительный ход.",
  piece: ({ side, kind }) =>
    kind === "biy"
      ? `бий ${declined(side, "genitive")}`
      : `${declined(side, "feminine")} ${kind === "king" ? "дамка" : "шашка"}`,
  empty: "пусто",
  canMove: "может ходить",
  mustCapture: "должна бить",
  target: "можно пойти сюда",
  flip: "Перевернуть доску",
};
