import { API_ROOT } from "./http";
import { create, signed } from "./request";
import type { Challenge, Game, Message, NewGame, Page } from "./types";

const game = (id: string) => `/games/${encodeURIComponent(id)}`;

export const gameApi = {
  createGame: (body: NewGame) => create<Game>("/games", body),
  game: (id: string) => signed<Game>("GET", game(id)),
  resign: (id: string) => signed<Game>("POST", `${game(id)}/resign`),
  agreeToDraw: (id: string) => signed<Game>("POST", `${game(id)}/draw`),
  declineDraw: (id: string) => signed<Game>("DELETE", `${game(id)}/draw`),
  rematch: (id: string) => signed<Challenge>("POST", `${game(id)}/rematch`),
  chat: (id: string) => signed<Page<Message>>("GET", `${game(id)}/chat`),
  pdnAddress: (id: string) => `${API_ROOT}${game(id)}/pdn`,
};
