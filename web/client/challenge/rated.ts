import { findVariant } from "../api/resources/variants";
import { me } from "../api/session";
import type { Challenge } from "../api/types";

const usersOf = ({ players, to }: Challenge) => [...players, to ?? me.value];

const isRatable = ({ variant, fen, odds, computers }: Challenge) =>
  Boolean(findVariant(variant)?.ratable) && !fen && !odds && computers.length === 0;

/**
 * Whether the game would be rated, with the reader in it. A challenge that leaves this open is
 * rated if it can be. Null for a ticket that takes either kind.
 */
export function isRated(challenge: Challenge): boolean | null {
  const { rated, kind } = challenge;
  const users = usersOf(challenge);
  if (users.some((user) => user?.bot)) return false;
  if (rated !== null || kind === "ticket") return rated;
  return isRatable(challenge) && users.every((user) => user?.registered);
}

/** Whether the game would move the practice rating, as one with a bot does. */
export const isPractice = (challenge: Challenge) =>
  challenge.rated !== false && isRatable(challenge) && usersOf(challenge).some((user) => user?.bot);

/** Whether it is rated only so long as no guest takes the empty seat. */
export const isRatedUnlessGuest = (challenge: Challenge) =>
  challenge.rated === null && !challenge.to && isRated(challenge) === true;
