import type { Move } from "../model/types";

/** One way to enter a legal move. */
export interface Route extends Move {
  /** The move as it was given to the board. */
  listed: Move;
}

/** Every route of every legal move. A move's own path comes before its other routes. */
export function routesOf(legal: Move[]): Route[] {
  return legal.flatMap((listed) =>
    [listed, ...(listed.routes ?? [])].map(({ path, captures }) => ({ path, captures, listed })),
  );
}

/** The first route of each move. */
export function distinct(routes: Route[]): Route[] {
  const seen = new Set<Move>();
  return routes.filter(({ listed }) => !seen.has(listed) && seen.add(listed));
}
