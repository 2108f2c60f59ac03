import { API_ROOT } from "./http";
import { query, signed } from "./request";
import type { Game, Page, PastGame, Profile } from "./types";

const user = (name: string) => `/users/${encodeURIComponent(name)}`;

export const playerApi = {
  profile: (name: string) => signed<Profile>("GET", user(name)),
  unfinishedGames: (limit: number) =>
    signed<Page<Game>>("GET", `/me/unfinished-games?limit=${limit}`),
  history: (cursor?: string) => signed<Page<PastGame>>("GET", `/me/games${query({ cursor })}`),
  pdnAddress: (name: string) => `${API_ROOT}${user(name)}/pdn`,
};
