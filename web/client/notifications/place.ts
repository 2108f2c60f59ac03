import { addresses } from "../addresses";
import type { Notification } from "../api/types";

export type Subject = Pick<Notification, "kind" | "game" | "challenge" | "club" | "tournament">;

const OF_FAIR_PLAY = ["marked", "unmarked", "appeal_refused", "points_refunded"];

/** Such a notification's `user` is the player themselves, so it names nobody. */
export const isOfFairPlay = ({ kind }: Subject) => OF_FAIR_PLAY.includes(kind);

/** The address at which a notification is dealt with. `name` is the other player's. */
export function placeOf(
  { kind, game, challenge, club, tournament }: Subject,
  name: string,
): string {
  if (kind === "points_refunded") return addresses.profile(name);
  if (OF_FAIR_PLAY.includes(kind)) return addresses.fairPlay;
  if (game) return addresses.game(game);
  if (challenge) return addresses.challenge(challenge);
  if (tournament) return addresses.tournament(tournament);
  if (club) return addresses.club(club);
  return kind === "message" ? addresses.conversation(name) : addresses.friends;
}
