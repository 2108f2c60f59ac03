import { API_ROOT } from "../http";
import { authorized, command, create, query } from "../authorizedRequest";
import type { Challenge, Game, Hint, NewGame, Schema } from "../types";

const game = (id: string) => `/games/${encodeURIComponent(id)}`;

/** What a player can do in a game besides moving. */
export const gameCommands = {
  resign: (id: string) => command<Game>("POST", `${game(id)}/resign`),
  leave: (id: string) => command<Game>("POST", `${game(id)}/leave`),
  claim: (id: string) => command<Game>("POST", `${game(id)}/claim`),
  agreeToDraw: (id: string) => command<Game>("POST", `${game(id)}/draw`),
  declineDraw: (id: string) => command<Game>("DELETE", `${game(id)}/draw`),
  undo: (id: string) => command<Game>("POST", `${game(id)}/undo`),
  redo: (id: string) => command<Game>("POST", `${game(id)}/redo`),
  hint: (id: string) => authorized<Hint>("GET", `${game(id)}/hint`),
  setLevel: (id: string, level: number) =>
    authorized<Game>("PUT", `${game(id)}/computer`, { body: { level } }),
};

export type GameCommands = typeof gameCommands;

/** What two people at a table on the server can do for each other. */
export const courtesyApi = {
  /** Asks for a takeback, or agrees to one. */
  agreeToTakeback: (id: string) => command<Game>("POST", `${game(id)}/takeback`),
  /** Declines a takeback, or withdraws the request. */
  declineTakeback: (id: string) => command<Game>("DELETE", `${game(id)}/takeback`),
  giveTime: (id: string) => command<Game>("POST", `${game(id)}/time`),
};

export const gameApi = {
  createGame: (body: NewGame) => create<Game>("/games", body),
  game: (id: string) => authorized<Game>("GET", game(id)),
  upload: (record: string, onlyAs: string) =>
    authorized<Game>("POST", "/games/uploads", { body: { record }, onlyAs }),
  rematch: (id: string) => command<Challenge>("POST", `${game(id)}/rematch`),
  chat: (id: string, cursor: string) =>
    authorized<Schema["TableChat"]>("GET", `${game(id)}/chat${query({ cursor, limit: 100 })}`),
  pdn: (id: string) => authorized<Blob>("GET", `${game(id)}/pdn`, { download: true }),
  pdnAddress: (id: string) => `${API_ROOT}${game(id)}/pdn`,
};
