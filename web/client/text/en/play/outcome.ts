import type { Side } from "../../../api/types";
import { list, named } from "../grammar";

export const outcome = {
  won: "You won",
  lost: "You lost",
  winner: (side: Side) => `${named(side)} won`,
  draw: "Draw",
  sharedBy: (sides: Side[]) => `${list(sides.map(named))} share the draw.`,
  lastLeft: (side: Side) => `Only ${named(side)} is left.`,
  points: (change: string, rating: number) => `Points: ${change}. Your rating is now ${rating}.`,
  noPoints: "No points change hands.",
  registerForPoints: "Create an account to play for points",
  calledOff: "Game called off",
  calledOffReason: "It ended before it had properly begun, so it does not count.",
  expiredReason: "The first moves were not made in time, so it does not count.",
  /** `side` is the one that the reason is about: the one that resigned, or has no move. */
  decided: {
    no_pieces: (side: Side) => `${named(side)} has no pieces left.`,
    no_moves: (side: Side) => `${named(side)} has no move left.`,
    first_king: (side: Side) => `${named(side)} crowned the first king.`,
    biy_captured: (side: Side) => `${named(side)} lost the biy.`,
    resignation: (side: Side) => `${named(side)} gave up.`,
    timeout: (side: Side) => `${named(side)} ran out of time.`,
    abandonment: (side: Side) => `${named(side)} left the game.`,
  },
  drawn: {
    repetition: "The same position kept coming back.",
    no_progress: "Nobody made progress.",
    ending: "Neither side won this ending in the moves allowed.",
    agreement: "The players agreed to a draw.",
    timeout: "Time ran out in a position that could not be won.",
  },
};
