import { authorized, getPage } from "../authorizedRequest";
import type { Schema, User } from "../types";

export type Friend = Schema["Friend"];
export type Score = Schema["Score"];

/** The fewest characters by which players can be searched for. */
export const MIN_SEARCH = 2;

const friend = (name: string) => `/me/friends/${encodeURIComponent(name)}`;

export const friendApi = {
  /** Asks for a friendship, or accepts one. In child mode it takes the parent's PIN. */
  befriend: (name: string, pin?: string) =>
    authorized<Schema["Friendship"]>("PUT", friend(name), { body: { pin } }),
  /** Ends a friendship, or withdraws or declines a request. */
  remove: (name: string) => authorized<undefined>("DELETE", friend(name)),
  score: (name: string) => authorized<Score>("GET", `/me/scores/${encodeURIComponent(name)}`),
  search: (search: string) => getPage<User>("/users", { search }),
};
