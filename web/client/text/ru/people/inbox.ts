import type { Catalogue } from "../../en";
import { count } from "../grammar";

export const inbox: Catalogue["inbox"] = {
  title: "Сообщения",
  forMembers: "Личные сообщения доступны зарегистрированным игрокам.",
  recipient: "Кому написать",
  write: "Начать переписку",
  empty: "Переписки пока нет",
  emptyAdvice: "Введите имя игрока, чтобы написать ему.",
  choose: "Ваши сообщения",
  chooseAdvice: "Откройте переписку или начните новую.",
  unread: (n) => count(n, "непрочитанное", "непрочитанных", "непрочитанных"),
  conversationWith: (name) => `Переписка: ${name}`,
  back: "Ко всем перепискам",
  noMessages: "Сообщений пока нет. Поздоровайтесь!",
  older: "Показать более ранние",
  message: "Сообщение",
  phrases: "Готовые фразы",
  deleteMessage: "Удалить это сообщение",
  deleteMessageQuestion: "Удалить сообщение?",
  deleteMessageWarning: "Оно исчезнет у всех.",
  clear: "Удалить переписку",
  clearQuestion: "Удалить переписку?",
  clearWarning: "Она исчезнет только у вас, а у собеседника останется.",
};
