import type { Catalogue } from "../../en";
import { count } from "../grammar";

export const profile: Catalogue["profile"] = {
  since: (date) => `Играет с ${date}`,
  guest: "Гость",
  moderator: "Модератор",
  challenge: "Вызвать на игру",
  challengeTo: (name) => `Вызов игроку ${name}`,
  message: "Написать",
  edit: "Изменить профиль",
  download: "Все партии в PDN",
  played: (games) => count(games, "партия", "партии", "партий"),
  chart: (games, from, to) =>
    `За ${count(games, "партию", "партии", "партий")} рейтинг изменился с ${from} до ${to}.`,
  latest: "Последние рейтинговые партии",
  ratings: "Рейтинги",
  variant: "Вид шашек",
  rating: "Рейтинг",
  games: "Партии",
  rank: "Место",
  place: (rank) => `№ ${rank}`,
  noRatings: "Рейтинговых партий пока нет",
  noRatingsAdvice: "Рейтинг в каждом виде шашек появляется после первой рейтинговой партии.",
};
