import type { Catalogue } from "../../en";

export const report: Catalogue["report"] = {
  message: "Пожаловаться на сообщение",
  player: "Пожаловаться",
  title: (name) => `Жалоба на игрока ${name}`,
  reason: "Что случилось?",
  reasonNote: "Это прочтут только модераторы.",
  withoutReason: "Модератор проверит, всё ли в порядке.",
  send: "Отправить жалобу",
  sent: "Спасибо. Модератор рассмотрит жалобу.",
};
