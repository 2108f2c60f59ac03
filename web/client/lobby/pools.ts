import type { Pool, TimeControl } from "../api/types";
import { isSameClock } from "../newGame/clocks";

/** What tells one pool of quick pairing from another. */
export type PoolTerms = Pick<Pool, "variant" | "clock">;

const MOVES_IN_A_GAME = 40;
/** A game with no clock is taken to be a little slower than the slowest of the usual clocks. */
const UNTIMED_S = 5400;
/** Each of the usual clocks is less than this many times as long as the one before it. */
const NEIGHBOUR_RATIO = 3.5;
const MOST_NEIGHBOURS = 3;

export const isSamePool = (one: PoolTerms, other: PoolTerms) =>
  one.variant === other.variant && isSameClock(one.clock, other.clock);

function duration(clock: TimeControl | null): number {
  if (!clock) return UNTIMED_S;
  return clock.initial_s + MOVES_IN_A_GAME * (clock.delay_s ?? clock.increment_s);
}

/** The pools as they are without the player, whom the server counts too. */
export function withoutOwn(pools: Pool[], own: PoolTerms[]): Pool[] {
  return pools
    .map((pool) =>
      own.some((ticket) => isSamePool(ticket, pool))
        ? { ...pool, waiting: pool.waiting - 1 }
        : pool,
    )
    .filter(({ waiting }) => waiting > 0);
}

/** The other pools of a ticket's variant whose games last about as long, the nearest first. */
export function neighboursOf(ticket: PoolTerms, pools: Pool[]): Pool[] {
  const distance = ({ clock }: Pool) =>
    Math.abs(Math.log(duration(clock) / duration(ticket.clock)));
  return pools
    .filter((pool) => pool.variant === ticket.variant && !isSamePool(pool, ticket))
    .filter((pool) => distance(pool) < Math.log(NEIGHBOUR_RATIO))
    .sort((one, other) => distance(one) - distance(other))
    .slice(0, MOST_NEIGHBOURS);
}
