// The server lists one route for each capture. Players take others, which plain geometry finds.
import { distance, type Geometry } from "../model/geometry";
import { startOf, type Position } from "../model/position";
import type { Move, Square } from "../model/types";

/** One way to enter a legal move. */
export interface Route extends Move {
  /** The move as the server lists it. */
  listed: Move;
}

/** For all the moves of a position together. Each keeps at least its listed route. */
const MOST_ROUTES = 2048;
/** In cells. The centres of hexagons are rounded, so their lines are not quite straight. */
const TOLERANCE = 0.01;

function span({ squares }: Geometry, from: Square | undefined, to: Square | undefined): number {
  const [a, b] = [squares.get(from ?? ""), squares.get(to ?? "")];
  return a && b ? distance(a, b) : NaN;
}

/** The squares on the straight line from one square to another, without those two. */
function between(geometry: Geometry, from: Square | undefined, to: Square | undefined): Square[] {
  const whole = span(geometry, from, to);
  return [...geometry.squares.keys()].filter(
    (square) =>
      square !== from &&
      square !== to &&
      span(geometry, from, square) + span(geometry, square, to) - whole < TOLERANCE,
  );
}

/** A king that goes straight on may pause on any square between its two victims. */
function otherLandings(geometry: Geometry, route: Route): Route[] {
  const { path, captures } = route;
  return captures.slice(1).flatMap((victim, hop) => {
    const gap = between(geometry, captures[hop], victim);
    if (!gap.includes(path[hop + 1] ?? "")) return [];
    return gap.map((landing) => ({
      ...route,
      path: path.map((square, at) => (at === hop + 1 ? landing : square)),
    }));
  });
}

const reversed = (squares: Square[], from: number, to: number) => [
  ...squares.slice(0, from),
  ...squares.slice(from, to).reverse(),
  ...squares.slice(to),
];

/** Wherever a route comes back to a square, the ring between can be gone round the other way. */
function otherDirections(route: Route): Route[] {
  const { path, captures } = route;
  return path.flatMap((square, from) =>
    path.flatMap((again, to) =>
      to > from && again === square
        ? { ...route, path: reversed(path, from + 1, to), captures: reversed(captures, from, to) }
        : [],
    ),
  );
}

/**
 * Whether each hop passes its victim and no other piece, none needs a crown not yet won, and none
 * comes after the capture of a biy, which ends the game.
 */
function isOpen(geometry: Geometry, position: Position, route: Route): boolean {
  const { path, captures } = route;
  const first = span(geometry, route.listed.path[0], route.listed.path[1]);
  return captures.every((victim, hop) => {
    const [from, to = ""] = [path[hop], path[hop + 1]];
    if (position.get(victim)?.kind === "biy" && hop < captures.length - 1) return false;
    if (route.crowns && span(geometry, from, to) > first + TOLERANCE) return false;
    return [...between(geometry, from, to), to].every(
      (square) => square === victim || square === startOf(route) || !position.has(square),
    );
  });
}

/** Every route of every legal move, each move's listed one first. */
export function routesOf(geometry: Geometry, position: Position, legal: Move[]): Route[] {
  const most = MOST_ROUTES / legal.length;
  return legal.flatMap((listed) => {
    const found = new Map([[listed.path.join(), { ...listed, listed }]]);
    // A Map's iterator also visits what is added on the way.
    for (const route of found.values()) {
      if (found.size >= most) break;
      const turned = otherDirections(route).filter((other) => isOpen(geometry, position, other));
      for (const other of [...otherLandings(geometry, route), ...turned]) {
        if (!found.has(other.path.join())) found.set(other.path.join(), other);
      }
    }
    return [...found.values()];
  });
}

/** The first route of each move. */
export function distinct(routes: Route[]): Route[] {
  const seen = new Set<Move>();
  return routes.filter(({ listed }) => !seen.has(listed) && seen.add(listed));
}
