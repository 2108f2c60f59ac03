import type { Catalogue } from "../../en";
import { declined } from "../grammar";

export const terms: Catalogue["terms"] = {
  side: "Ваш цвет",
  randomSide: "Любой",
  playingAs: (side) => `Вы играете ${declined(side, "instrumental")}`,
  sideByLot: "Цвет по жребию",
  level: "Уровень",
  levelOf: (level) => `Уровень ${level}`,
  levelNote: "Первый уровень — для начинающих, десятый — самый сильный.",
  clock: "Время",
  clockNote: "Минуты на партию и добавка в секундах за каждый ход.",
  noClock: "Без часов",
  none: "Нет",
  timeControl: ({ initial_s, increment_s }) =>
    `${Number((initial_s / 60).toFixed(2)).toLocaleString("ru")}+${increment_s}`,
  stakes: "Партия",
  rated: "Рейтинговая",
  casual: "Товарищеская",
  ratedNote: "Для игры на рейтинг оба игрока должны быть зарегистрированы.",
  drawRules: "Правила ничьей",
  drawRuleNames: { usual: "Обычные", house: "Сайта", federation: "Федерации" },
  drawRulesOf: { house: "Ничья по правилам сайта", federation: "Ничья по правилам федерации" },
  drawRulesNote: "Они различаются тем, сколько ходов даётся на выигрыш окончания.",
  opponent: "Пригласить игрока по имени (необязательно)",
  opponentNote: "Оставьте поле пустым, и сыграть сможет любой, у кого есть ссылка.",
  otherSeats: ["Второй игрок", "Третий игрок"],
  person: "Человек",
  start: "Начать партию",
  createLink: "Создать ссылку",
  invite: "Отправить приглашение",
};
