import { useMemo } from "preact/hooks";
import type { Square, Variant } from "../api/types";
import { distance, layOut, placesOf, viewBox, type Point } from "../board/model/geometry";
import { endOf } from "../board/model/position";
import type { Figure } from "./figure";

/** How far from a piece's centre a line starts, in cells. */
const CLEARANCE = 0.3;

function toward(from: Point, to: Point, length: number): Point {
  const share = length / distance(from, to);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function Route({ stops, kind }: { stops: Point[]; kind: "legal" | "refused" }) {
  const [first, second] = stops;
  const [before, last] = stops.slice(-2);
  if (!first || !second || !before || !last) return null;
  const points = [toward(first, second, CLEARANCE), ...stops.slice(1)];
  const degrees = (Math.atan2(last.y - before.y, last.x - before.x) * 180) / Math.PI;
  return (
    <g class={`arrow arrow--${kind}`}>
      <polyline points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
      <g transform={`translate(${last.x} ${last.y})`}>
        {kind === "legal" ? (
          <path class="arrow__head" transform={`rotate(${degrees})`} d="M.2 0-.16 .2V-.2Z" />
        ) : (
          <>
            <circle class="arrow__head" r="0.24" />
            <path class="arrow__bar" d="M-.13 0H.13" />
          </>
        )}
      </g>
    </g>
  );
}

/** The part of a refused move after it departs from every legal one. */
function departure(path: Square[], { legal }: Figure): Square[] {
  const agreed = legal.map((move) => path.findIndex((square, at) => move.path[at] !== square));
  return path.slice(Math.max(1, ...agreed) - 1);
}

/** Lies over a diagram, and draws its moves, their victims and their crowns. */
export function Arrows({ variant, figure }: { variant: Variant; figure: Figure }) {
  const geometry = useMemo(() => layOut(variant.board, "white"), [variant]);
  const { legal, refused } = figure;
  const stamps = (squares: Square[], kind: string, d: string) =>
    placesOf(geometry, new Set(squares)).map(({ name, x, y }) => (
      <path key={name} class={kind} transform={`translate(${x} ${y})`} d={d} />
    ));
  const victims = legal.flatMap(({ captures }) => captures);
  const crowned = legal.filter(({ crowns }) => crowns).map(endOf);
  return (
    <svg class="arrows" viewBox={viewBox(geometry)} aria-hidden="true">
      {refused && (
        <Route kind="refused" stops={placesOf(geometry, departure(refused.path, figure))} />
      )}
      {legal.map(({ path }) => (
        <Route key={path.join()} kind="legal" stops={placesOf(geometry, path)} />
      ))}
      {stamps(victims, "arrows__victim", "M-.17-.19 .17 .15M.17-.19-.17 .15")}
      {stamps(crowned, "arrows__crown", "M-.24 .2-.32-.18-.13-.02 0-.28 .13-.02 .32-.18 .24 .2Z")}
    </svg>
  );
}
