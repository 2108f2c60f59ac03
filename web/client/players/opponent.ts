import { myId } from "../api/session";
import type { Game } from "../api/types";
import { t } from "../text";
import { seatName } from "./seats";

/** Whom the player faces in a game of their own. */
export function opponentOf({ seats }: Pick<Game, "seats">): string {
  const others = seats.filter(({ user }) => user?.id !== myId.value);
  return others.map(seatName).join(", ") || t.home.oneScreen(seats.length);
}
