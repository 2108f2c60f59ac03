import { authorized, command, getPage } from "../authorizedRequest";
import type { ConditionalMoves, Game, Holiday, Schema } from "../types";

const game = (id: string) => `/games/${encodeURIComponent(id)}`;

export const correspondenceApi = {
  unfinishedGames: (cursor?: string) =>
    getPage<Game>("/me/unfinished-games", { cursor, limit: 100 }),

  notes: (id: string, onlyAs: string) =>
    authorized<Schema["Notes"]>("GET", `${game(id)}/notes`, { onlyAs }),
  saveNotes: (id: string, text: string, onlyAs: string) =>
    authorized<unknown>("PUT", `${game(id)}/notes`, { body: { text }, onlyAs }),

  conditionalMoves: (id: string) =>
    authorized<ConditionalMoves>("GET", `${game(id)}/conditional-moves`),
  setConditionalMoves: (id: string, body: ConditionalMoves) =>
    authorized<unknown>("PUT", `${game(id)}/conditional-moves`, { body }),

  holiday: () => authorized<Holiday>("GET", "/me/holiday"),
  beginHoliday: (days: number) => command<Holiday>("PUT", "/me/holiday", { days }),
  endHoliday: () => command<Holiday>("DELETE", "/me/holiday"),
};
