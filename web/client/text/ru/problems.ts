import type { Catalogue } from "../en";

export const problems: Catalogue["problems"] = {
  unreachable: "Сервер недоступен. Проверьте связь и попробуйте ещё раз.",
  unexpected: "На странице что-то пошло не так. Обновите её и попробуйте ещё раз.",
};
