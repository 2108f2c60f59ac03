import { signal } from "@preact/signals";
import type { NewChallenge, SideChoice, TimeControl, Variant } from "../api/types";
import { sideAfter } from "../players/seats";

export interface OddsChoice {
  giver: "nobody" | "me" | "opponent";
  pieces: number;
  /** How much of the clock's time the giver starts with. */
  timeShare: number;
}

export const NO_ODDS: OddsChoice = { giver: "nobody", pieces: 1, timeShare: 1 };

/** Odds suit one opponent, so unlike the other terms they are forgotten with their dialog. */
export const oddsChoice = signal(NO_ODDS);

export const shareOfTime = ({ initial_s }: TimeControl, share: number) =>
  Math.max(1, Math.round(initial_s * share));

/** What the giver goes without, or undefined if the choice comes to an even game. */
export function handicap({ giver, pieces, timeShare }: OddsChoice, clock: TimeControl | null) {
  const initial_s = clock && timeShare < 1 ? shareOfTime(clock, timeShare) : undefined;
  if (giver === "nobody" || (!pieces && !initial_s)) return undefined;
  return { pieces: pieces || undefined, initial_s };
}

/** A challenge's side and odds. Odds name a side, so with them the lots are drawn here. */
export function sideAndOdds(
  choice: OddsChoice,
  { sides }: Pick<Variant, "sides">,
  side: SideChoice,
  clock: TimeControl | null,
): Pick<NewChallenge, "side" | "odds"> {
  const given = handicap(choice, clock);
  const own = side === "random" ? sides[Math.floor(Math.random() * sides.length)] : side;
  if (!given || !own) return { side };
  const giver = choice.giver === "me" ? own : sideAfter(sides, own);
  return { side: own, odds: { side: giver, ...given } };
}
