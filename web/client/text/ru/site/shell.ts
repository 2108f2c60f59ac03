import type { Catalogue } from "../../en";
import { count } from "../grammar";

export const shell: Catalogue["shell"] = {
  notices: "Уведомления",
  navigation: "Главное меню",
  play: "Играть",
  history: "История",
  profileOf: (name) => `Профиль: ${name}`,
  darkTheme: "Включить тёмную тему",
  lightTheme: "Включить светлую тему",
  loading: "Загрузка…",
  offline: "Нет связи. Подключаемся…",
  failed: "Не удалось загрузить",
  tryAgainIn: (seconds) =>
    `Повторите через ${seconds < 60 ? count(seconds, "секунду", "секунды", "секунд") : count(Math.ceil(seconds / 60), "минуту", "минуты", "минут")}.`,
  notFound: "Здесь ничего нет",
  notFoundAdvice: "Проверьте адрес или начните новую партию.",
  menu: "Меню",
  lobby: "Игровой зал",
  puzzles: "Задачи",
  learn: "Учёба",
  analysis: "Анализ",
  leaderboard: "Рейтинг",
  rules: "Правила",
  developers: "Разработчикам",
  unread: (n) => `Сообщения, ${count(n, "непрочитанное", "непрочитанных", "непрочитанных")}`,
  signedOut: "Ваш сеанс завершён. Теперь вы гость.",
};
