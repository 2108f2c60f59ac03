import type { Catalogue } from "../../en";
import { count } from "../grammar";

export const home: Catalogue["home"] = {
  title: "Шашки онлайн",
  startPosition: (variant) => `${variant}: начальная позиция`,
  computer: "Играть с компьютером",
  computerOptions: "Изменить уровень, цвет и время",
  friend: "Играть с другом",
  someone: "Играть с человеком",
  someoneNote: "Быстрая игра и открытые вызовы",
  learn: "Научиться играть",
  learnNote: "Правила и уроки для детей",
  oneScreen: (sides) => `${sides > 2 ? "Втроём" : "Вдвоём"} за одним экраном`,
  oneScreenNote: "Ходите по очереди на этом устройстве. Партия не идёт в рейтинг.",
  resume: "Вернуться к партии",
  variants: (n) => `${count(n, "вид", "вида", "видов")} шашек`,
  operatorsBoard: "Русские правила на доске, нарисованной для этого сайта.",
  variantList: "Виды шашек",
  otherVariants: "Выбрать другие шашки",
  boardSize: (width, height) => `${width}×${height}`,
};
