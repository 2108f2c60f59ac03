import { SIDES } from "./position";
import type { BoardLayout, Cell, Side, Square } from "./types";

export interface Point {
  x: number;
  y: number;
}

/** A cell where it lies on screen, in cell units. */
export interface Place extends Point {
  name: Square | undefined;
  shade: Cell["shade"];
  zone: Cell["zone"];
  /** Whose fortress or gate it is. */
  home: Side | undefined;
  /** SVG path data. */
  outline: string;
}

export type NamedPlace = Place & { name: Square };

/** A board as one side sees it. */
export interface Geometry {
  /** The bounding box. It is square for any outline, so that every board fits the same frame. */
  box: Point & { width: number; height: number };
  /** All cells in reading order, the unplayable ones too. */
  places: Place[];
  squares: ReadonlyMap<Square, NamedPlace>;
  numbered: boolean;
  hexagonal: boolean;
  fortified: boolean;
  /** The number of sides that play on it. */
  sides: number;
}

// Rounding lets the cells of one row be found by comparing with `===`.
const round = (value: number) => Math.round(value * 1000) / 1000 + 0;

const CORNERS: Partial<Record<Cell["shape"], Point[]>> = {
  square: [
    { x: -0.5, y: -0.5 },
    { x: 0.5, y: -0.5 },
    { x: 0.5, y: 0.5 },
    { x: -0.5, y: 0.5 },
  ],
  hexagon: [0, 60, 120, 180, 240, 300].map((degrees) =>
    rotate({ x: 1 / Math.sqrt(3), y: 0 }, degrees),
  ),
};

function rotate({ x, y }: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return { x: round(x * cos - y * sin), y: round(x * sin + y * cos) };
}

/**
 * The margin around a board of hexagons, in cells. A board for three needs room for a label there.
 */
const HEXAGON_MARGINS = { forTwo: 0.12, forThree: 0.36 };

export const isHexagonal = ({ cells }: BoardLayout) => cells[0]?.shape === "hexagon";

export const isFortified = ({ cells }: BoardLayout) => cells.some(({ zone }) => zone);

/**
 * After a rotation by 120 degrees, the centres of one row round differently. This snaps them to one
 * value.
 */
function makeSnapper(): (value: number) => number {
  const levels: number[] = [];
  return (value) => {
    const level = levels.find((known) => Math.abs(known - value) < 0.02);
    if (level === undefined) levels.push(value);
    return level ?? value;
  };
}

/** The side that has a cell in the nearer half of its view. */
function nearestSide({ width, height, rotation }: BoardLayout, { x, y }: Point): Side | undefined {
  const fromCentre = { x: x - width / 2, y: y - height / 2 };
  return Object.values(SIDES).find(
    (side) => side in rotation && rotate(fromCentre, rotation[side] ?? 0).y > 0,
  );
}

export function layOut(plan: BoardLayout, bottom: Side): Geometry {
  const degrees = plan.rotation[bottom] ?? 0;
  const allCorners: Point[] = [];
  const [column, row] = [makeSnapper(), makeSnapper()];
  const places = plan.cells.map((cell): Place => {
    const corners = (CORNERS[cell.shape] ?? []).map(({ x, y }) =>
      rotate({ x: cell.x + x, y: cell.y + y }, degrees),
    );
    allCorners.push(...corners);
    const outline = `M${corners.map(({ x, y }) => `${x} ${y}`).join("L")}Z`;
    const centre = rotate(cell, degrees);
    return {
      x: column(centre.x),
      y: row(centre.y),
      name: cell.name,
      shade: cell.shade,
      zone: cell.zone,
      home: cell.zone ? nearestSide(plan, cell) : undefined,
      outline,
    };
  });
  places.sort((a, b) => a.y - b.y || a.x - b.x);

  const [xs, ys] = [allCorners.map(({ x }) => x), allCorners.map(({ y }) => y)];
  const hexagonal = isHexagonal(plan);
  const span = (all: number[]) => Math.max(...all) - Math.min(...all);
  const sides = Object.keys(plan.rotation).length;
  const margin = HEXAGON_MARGINS[sides > 2 ? "forThree" : "forTwo"];
  const size = round(Math.max(span(xs), span(ys)) + (hexagonal ? 2 * margin : 0));
  const start = (all: number[]) => round(Math.min(...all) - (size - span(all)) / 2);
  const named = places.filter((place): place is NamedPlace => place.name !== undefined);
  return {
    box: { x: start(xs), y: start(ys), width: size, height: size },
    places,
    squares: new Map(named.map((place) => [place.name, place])),
    numbered: plan.numbered,
    hexagonal,
    fortified: isFortified(plan),
    sides,
  };
}

export function viewBox({ box }: Geometry): string {
  return `${box.x} ${box.y} ${box.width} ${box.height}`;
}

export function placesOf(geometry: Geometry, squares: Iterable<Square>): NamedPlace[] {
  return [...squares].flatMap((square) => geometry.squares.get(square) ?? []);
}

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** The playable square under a point. Cells tile the plane, so the nearest centre decides. */
export function squareAt({ places }: Geometry, point: Point): Square | undefined {
  const nearest = places.reduce((a, b) => (distance(b, point) < distance(a, point) ? b : a));
  return distance(nearest, point) <= Math.SQRT1_2 ? nearest.name : undefined;
}

/** The playable squares, row by row from the top. */
export function rowsOf({ squares }: Geometry): NamedPlace[][] {
  const rows = new Map<number, NamedPlace[]>();
  for (const place of squares.values()) rows.set(place.y, [...(rows.get(place.y) ?? []), place]);
  return [...rows.values()];
}
