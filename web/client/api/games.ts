import { API_ROOT, http } from "./http";
import { create, signed } from "./request";
import type { Challenge, Game, Hint, Message, NewGame, Page, Presence } from "./types";

const game = (id: string) => `/games/${encodeURIComponent(id)}`;

export const gameApi = {
  createGame: (body: NewGame) => create<Game>("/games", body),
  game: (id: string) => signed<Game>("GET", game(id)),
  resign: (id: string) => signed<Game>("POST", `${game(id)}/resign`),
  leave: (id: string) => signed<Game>("POST", `${game(id)}/leave`),
  claim: (id: string) => signed<Game>("POST", `${game(id)}/claim`),
  agreeToDraw: (id: string) => signed<Game>("POST", `${game(id)}/draw`),
  declineDraw: (id: string) => signed<Game>("DELETE", `${game(id)}/draw`),
  undo: (id: string) => signed<Game>("POST", `${game(id)}/undo`),
  redo: (id: string) => signed<Game>("POST", `${game(id)}/redo`),
  hint: (id: string) => signed<Hint>("GET", `${game(id)}/hint`),
  setLevel: (id: string, level: number) =>
    signed<Game>("PUT", `${game(id)}/computer`, { body: { level } }),
  presence: (id: string) => signed<Page<Presence>>("GET", `${game(id)}/presence`),
  rematch: (id: string) => signed<Challenge>("POST", `${game(id)}/rematch`),
  chat: (id: string) => signed<Page<Message>>("GET", `${game(id)}/chat`),
  pdn: (id: string) => http<Blob>("GET", `${game(id)}/pdn`, { download: true }),
  pdnAddress: (id: string) => `${API_ROOT}${game(id)}/pdn`,
};
