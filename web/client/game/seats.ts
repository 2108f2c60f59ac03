import type { Game, Seat, Side } from "../api/types";
import { t } from "../text";

export function seatName({ user, computer }: Seat): string {
  return computer ? t.computer(computer.level) : (user?.name ?? t.unknownPlayer);
}

/** The side that a user plays; undefined for a spectator. */
export function sideOf(
  { seats }: Pick<Game, "seats">,
  userId: string | undefined,
): Side | undefined {
  return seats.find(({ user }) => user && user.id === userId)?.side;
}

export function opponentsOf({ seats }: Pick<Game, "seats">, side: Side | undefined): Seat[] {
  return seats.filter((seat) => seat.side !== side);
}

export function sideAfter(sides: Side[], side: Side): Side {
  return sides[(sides.indexOf(side) + 1) % sides.length] ?? side;
}

export type Kind = "computer" | "people" | "one_screen";

export function kindOf({ seats }: Pick<Game, "seats">): Kind {
  if (seats.some(({ computer }) => computer)) return "computer";
  const first = seats[0]?.user?.id;
  return first && seats.every(({ user }) => user?.id === first) ? "one_screen" : "people";
}
