import { findVariant } from "../api/resources/variants";
import { me } from "../api/session";
import type { Challenge } from "../api/types";

/**
 * Whether the game would be rated, with the reader in it. A challenge that leaves this open is
 * rated if it can be. Null for a ticket that takes either kind.
 */
export function isRated(challenge: Challenge): boolean | null {
  const { rated, kind, variant, fen, computers, players, to } = challenge;
  if (rated !== null || kind === "ticket") return rated;
  const people = [...players, to ?? me.value];
  const ratable = Boolean(findVariant(variant)?.ratable) && !fen && computers.length === 0;
  return ratable && people.every((user) => user?.registered);
}

/** Whether it is rated only so long as no guest takes the empty seat. */
export const isRatedUnlessGuest = (challenge: Challenge) =>
  challenge.rated === null && !challenge.to && isRated(challenge) === true;
