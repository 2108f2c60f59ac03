import type { Catalogue } from "../en";
import { count } from "./grammar";

export const home: Catalogue["home"] = {
  title: "Шашки онлайн",
  startPosition: (variant) => `${variant}: начальная позиция`,
  computer: "Играть с компьютером",
  computerOptions: "Изменить уровень, цвет и время",
  friend: "Играть с другом",
  friendNote: "Отправьте ссылку. Регистрация не нужна.",
  resume: "Вернуться к партии",
  resumeNote: (variant, opponent) => `${variant}, соперник: ${opponent}`,
  variants: (n) => `${count(n, "вид", "вида", "видов")} шашек`,
  variantList: "Виды шашек",
  otherVariants: "Выбрать другие шашки",
  boardSize: (width, height) => `${width}×${height}`,
};
