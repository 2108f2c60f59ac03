import { addresses } from "../addresses";
import type { Notification } from "../api/types";

type Subject = Pick<Notification, "kind" | "game" | "challenge">;

/** The address at which a notification is dealt with. `name` is the other player's. */
export function placeOf({ kind, game, challenge }: Subject, name: string): string {
  if (game) return addresses.game(game);
  if (challenge) return addresses.challenge(challenge);
  return kind === "message" ? addresses.conversation(name) : addresses.friends;
}
