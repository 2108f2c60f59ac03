import { API_ROOT } from "../http";
import { authorized, query } from "../authorizedRequest";
import type { Game, Page, PastGame, Paths, Profile, RatingChange, Schema } from "../types";

const user = (name: string) => `/users/${encodeURIComponent(name)}`;

type HistoryQuery = NonNullable<Paths["/me/games"]["get"]["parameters"]["query"]>;
export type HistoryFilter = Pick<HistoryQuery, "variant" | "result" | "favourite">;

export const playerApi = {
  profile: (name: string) => authorized<Profile>("GET", user(name)),
  ratingChanges: (name: string, variant: string, limit?: number) =>
    authorized<Page<RatingChange>>("GET", `${user(name)}/ratings/${variant}${query({ limit })}`),
  leaders: (variant: string, cursor?: string) =>
    authorized<Page<Schema["Leader"]>>("GET", `/leaderboards/${variant}${query({ cursor })}`),
  unfinishedGames: (limit: number) =>
    authorized<Page<Game>>("GET", `/me/unfinished-games${query({ limit })}`),
  history: (filter: HistoryFilter, cursor?: string) =>
    authorized<Page<PastGame>>("GET", `/me/games${query({ ...filter, cursor })}`),
  markFavourite: (game: string, favourite: boolean) =>
    authorized<undefined>(favourite ? "PUT" : "DELETE", `/me/games/${game}/favourite`),
  pdnAddress: (name: string) => `${API_ROOT}${user(name)}/pdn`,
};
