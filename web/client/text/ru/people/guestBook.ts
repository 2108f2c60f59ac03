import type { Catalogue } from "../../en";

export const guestBook: Catalogue["guestBook"] = {
  title: "Вопросы и отзывы",
  yourEntry: "Задайте вопрос или поделитесь мнением",
  entryNote: "Гостевую книгу читают все. Модераторы отвечают здесь же.",
  publish: "Опубликовать",
  empty: "Гостевая книга пуста",
  emptyAdvice: "Оставьте первую запись.",
  closed: "Закрыто в детском режиме",
  closedAdvice: "Если есть вопрос, попроси взрослого написать за тебя.",
  reply: "Ответить",
  editReply: "Изменить ответ",
  replyTo: (name) => `Ответ игроку ${name}`,
  yourReply: "Ваш ответ",
  answeredBy: (name) => `${name}, модератор`,
};
