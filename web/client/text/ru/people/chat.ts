import type { Catalogue } from "../../en";
import { count } from "../grammar";

export const chat: Catalogue["chat"] = {
  title: "Чат",
  spectators: "Чат зрителей",
  unread: (n) => count(n, "новое сообщение", "новых сообщения", "новых сообщений"),
  empty: "Сообщений пока нет. Поздоровайтесь!",
  message: "Сообщение",
  showPhrases: "Показать готовые фразы",
  hidePhrases: "Скрыть готовые фразы",
  phrasesOnly:
    "Гости и незнакомцы общаются готовыми фразами. У соперников по ссылке чат свободный.",
  held: "Ждёт проверки модератором. Пока это видите только вы.",
  send: "Отправить",
};
