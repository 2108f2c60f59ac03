import type { Catalogue } from "../../en";
import { count } from "../grammar";

export const moderation: Catalogue["moderation"] = {
  title: "Модерация",
  closed: "Только для модераторов",
  closedAdvice: "Чтобы пожаловаться на игрока или сообщение, нажмите на флажок рядом.",
  queue: "Жалобы",
  held: "На проверке",
  noHeld: "На проверке ничего нет",
  noHeldAdvice: "Сообщения, похожие на спам, и грубые записи гостей ждут здесь 30 дней.",
  inGuestBook: "В гостевой книге",
  atTable: "В чате партии",
  inPrivate: (name) => `Личное сообщение игроку ${name}`,
  approve: "Одобрить",
  record: "Журнал",
  noReports: "Жалоб нет",
  noReportsAdvice: "Новые жалобы игроков появятся здесь.",
  noRulings: "Журнал пуст",
  noRulingsAdvice: "Здесь сохраняются все действия модераторов.",
  reportedBy: (name) => `Автор жалобы: ${name}`,
  noReason: "Причина не указана.",
  takeAction: "Принять меры",
  onPlayer: "Меры к игроку",
  measureAgainst: (name) => `Меры к игроку ${name}`,
  player: "Имя игрока",
  measure: "Мера",
  measures: {
    mute: "Запретить писать",
    ban: "Заблокировать аккаунт",
    remove_photo: "Удалить фото",
    remove_profile: "Очистить профиль",
    unmute: "Снова разрешить писать",
    unban: "Снять блокировку",
    remove_message: "Удалить сообщение",
    dismiss: "Отклонить",
  },
  done: {
    mute: "Запрет писать",
    ban: "Блокировка",
    remove_photo: "Фото удалено",
    remove_profile: "Профиль очищен",
    unmute: "Запрет писать снят",
    unban: "Блокировка снята",
    approve_message: "Сообщение одобрено",
    remove_message: "Сообщение удалено",
    dismiss: "Жалоба отклонена",
  },
  duration: "Срок",
  span: (minutes) => {
    if (minutes % 1440 === 0) return count(minutes / 1440, "день", "дня", "дней");
    return minutes % 60 === 0
      ? count(minutes / 60, "час", "часа", "часов")
      : count(minutes, "минута", "минуты", "минут");
  },
  forGood: "Навсегда",
  alsoRemove: "Заодно удалить сообщение",
  note: "Примечание (необязательно)",
  noteNote: "Его увидят в журнале только модераторы.",
  apply: "Применить",
  by: (name) => `Модератор: ${name}`,
};
