import type { User } from "../api/types";
import { t, type Catalogue } from "../text";
import { realName } from "./realNames";

/** As much of a user as it takes to name them. */
export type Named = Pick<User, "name" | "bot" | "title"> & { id?: string };

/** A house bot's name ends so, and no person's can. */
const HOUSE_ENDING = "[bot]";

export const isHouseBot = ({ name }: Named) => name.endsWith(HOUSE_ENDING);

/** The name as it stands beside the badge. Addresses and requests take the whole `name`. */
export const shortName = (user: Named) =>
  isHouseBot(user) ? user.name.slice(0, -HOUSE_ENDING.length) : (realName(user.id) ?? user.name);

/** The name for a sentence, a title or a label, where a bot is marked in words. */
export function nameInText(user: Named, words: Catalogue = t): string {
  const name = user.title ? `${user.title} ${shortName(user)}` : shortName(user);
  return user.bot ? words.bot.named(name) : name;
}
