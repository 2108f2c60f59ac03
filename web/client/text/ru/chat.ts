import type { Catalogue } from "../en";
import { count } from "./grammar";

export const chat: Catalogue["chat"] = {
  title: "Чат",
  spectators: "Чат зрителей",
  unread: (n) => count(n, "новое сообщение", "новых сообщения", "новых сообщений"),
  empty: "Сообщений пока нет. Поздоровайтесь!",
  message: "Сообщение",
  showPhrases: "Показать готовые фразы",
  hidePhrases: "Скрыть готовые фразы",
  send: "Отправить",
};
