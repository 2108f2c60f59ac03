import { query, signed } from "./request";
import type { Page, Settings, User } from "./types";

const entry = (name: string) => `/me/blacklist/${encodeURIComponent(name)}`;

export const settingsApi = {
  read: () => signed<Settings>("GET", "/me/settings"),
  change: (body: Partial<Settings>) => signed<Settings>("PATCH", "/me/settings", { body }),

  blacklist: (cursor?: string) =>
    signed<Page<User>>("GET", `/me/blacklist${query({ cursor, limit: 100 })}`),
  block: (name: string) => signed<undefined>("PUT", entry(name)),
  unblock: (name: string) => signed<undefined>("DELETE", entry(name)),
};
