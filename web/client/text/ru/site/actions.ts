import type { Catalogue } from "../../en";

export const actions: Catalogue["actions"] = {
  accept: "Принять",
  close: "Закрыть",
  decline: "Отклонить",
  home: "На главную",
  retry: "Повторить",
  cancel: "Отмена",
  copy: "Копировать",
  copied: "Скопировано",
  delete: "Удалить",
  more: "Показать ещё",
  reveal: "Показать символы",
  conceal: "Скрыть символы",
  save: "Сохранить",
  saved: "Сохранено",
  send: "Отправить",
};
