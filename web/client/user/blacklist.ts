import { signal } from "@preact/signals";
import { settingsApi } from "../api/resources/settings";
import { myId } from "../api/session";
import type { User } from "../api/types";

/** Whom the player has blocked; undefined until it is loaded. */
export const blacklist = signal<User[] | undefined>(undefined);

myId.subscribe(() => (blacklist.value = undefined));

/**
 * Loads the whole list, which is ten pages at most, because the API cannot be asked about one
 * player.
 */
export async function loadBlacklist(): Promise<void> {
  const owner = myId.peek();
  const users: User[] = [];
  let cursor: string | undefined;
  do {
    const { items, next } = await settingsApi.blacklist(cursor);
    users.push(...items);
    cursor = next ?? undefined;
  } while (cursor);
  if (owner === myId.peek()) blacklist.value = users;
}

export const block = (name: string) => settingsApi.block(name).then(loadBlacklist);
export const unblock = (name: string) => settingsApi.unblock(name).then(loadBlacklist);
