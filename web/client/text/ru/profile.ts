import type { Catalogue } from "../en";

export const profile: Catalogue["profile"] = {
  since: (date) => `Играет с ${date}`,
  guest: "Гость",
  ratings: "Рейтинги",
  variant: "Шашки",
  rating: "Рейтинг",
  games: "Партии",
  rank: "Место",
  place: (rank) => `№ ${rank}`,
  noRatings: "Рейтинговых партий пока нет",
  noRatingsAdvice: "Рейтинг в каждом виде шашек появляется после первой рейтинговой партии.",
};
