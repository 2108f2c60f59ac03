import { authorized, getPage } from "../authorizedRequest";
import type { Settings, User } from "../types";

const entry = (name: string) => `/me/blacklist/${encodeURIComponent(name)}`;

export const settingsApi = {
  change: (body: Partial<Settings>) => authorized<Settings>("PATCH", "/me/settings", { body }),

  blacklist: (cursor?: string) => getPage<User>("/me/blacklist", { cursor, limit: 100 }),
  block: (name: string) => authorized<undefined>("PUT", entry(name)),
  unblock: (name: string) => authorized<undefined>("DELETE", entry(name)),
};
