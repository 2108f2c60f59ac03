import type { Catalogue } from "../en";
import { count } from "./grammar";

export const challenge: Catalogue["challenge"] = {
  title: "Вызов",
  waiting: "Ждём соперника",
  waitingFor: (name) => `Ждём игрока ${name}`,
  waitingForMore: (n) => (n > 1 ? "Ждём ещё двоих" : "Ждём ещё одного игрока"),
  shareWithMore: "Отправьте эту ссылку друзьям. Партия начнётся, когда все места будут заняты.",
  share: "Отправьте эту ссылку другу. Партия начнётся, как только он примет вызов.",
  invited: (name) =>
    `${name} увидит приглашение, если сейчас на сайте. Можно отправить и эту ссылку.`,
  casualWithGuest: "Если вызов примет гость, партия будет товарищеской.",
  link: "Ссылка на вызов",
  cancel: "Отменить вызов",
  seats: "Места",
  freeSeat: "Свободное место",
  keptFor: (name) => `Место для игрока ${name}`,
  seatsLeft: (n) => `Свободно ${count(n, "место", "места", "мест")}`,
  takeSeat: "Занять место",
  giveUpSeat: "Освободить место",
  from: ({ creator, rematch_of }) =>
    `${creator.name} предлагает ${rematch_of ? "реванш" : "сыграть"}`,
  accept: "Принять и играть",
  signInToAccept: "Войти, чтобы принять",
  forAnother: (name) => `Это приглашение для игрока ${name}. Если это вы, войдите.`,
  cancelled: "Вызов снят",
  cancelledAdvice: "Его отменили или отклонили. Можно создать новый.",
  expired: "Срок вызова истёк",
  expiredAdvice: "Никто не принял его вовремя. Можно создать новый.",
  invitations: "Приглашения",
  accepted: "Ваш вызов принят",
  paired: "Соперник найден",
  goToGame: "Перейти к партии",
};
