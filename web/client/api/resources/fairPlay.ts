import { authorized, create, getPage } from "../authorizedRequest";
import type { Schema } from "../types";

export type Case = Schema["Case"];
export type Evidence = Schema["Evidence"];
export type Comparison = Schema["Comparison"];
export type PlayFigures = Schema["PlayFigures"];
export type ExaminedGame = Schema["ExaminedGame"];

const player = (name: string) => `/moderation/players/${encodeURIComponent(name)}`;

export const fairPlayApi = {
  cases: (cursor?: string) => getPage<Case>("/moderation/cases", { cursor }),
  evidence: (name: string) => authorized<Evidence>("GET", `${player(name)}/evidence`),
  games: (name: string, cursor?: string) =>
    getPage<ExaminedGame>(`${player(name)}/games`, { cursor }),
  appeal: (reason: string) => create<Schema["Report"]>("/me/appeals", { reason }),
};
