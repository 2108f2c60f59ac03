import type { Entry } from "../input/entry";
import type { Guide } from "../input/guide";
import { placesOf, type Geometry } from "../model/geometry";
import type { Move, Square } from "../model/types";
import { outlineOf } from "./Cells";

interface Props {
  geometry: Geometry;
  lastMove: Move | undefined;
  entry: Entry | null;
  guide: Guide;
  premove: Square[] | undefined;
}

/** Everything drawn between the cells and the pieces. */
export function Marks({ geometry, lastMove, entry, guide, premove }: Props) {
  const wash = (kind: string, squares: Square[] = []) => (
    <path class={`mark--${kind}`} d={outlineOf(placesOf(geometry, new Set(squares)))} />
  );
  const circles = (kind: string, squares: Iterable<Square>, radius: number) =>
    placesOf(geometry, squares).map(({ name, x, y }) => (
      <circle key={name} class={`mark--${kind}`} cx={x} cy={y} r={radius} />
    ));
  // A player holding a piece that cannot move needs a nudge toward those that can.
  const stuck = entry !== null && guide.next.size === 0;

  return (
    <>
      {wash("last-move", lastMove?.path)}
      {wash("premove", premove)}
      {wash("entry", entry?.path)}
      <g class="marks--routes">
        {guide.routes.map(({ path }) => (
          <polyline
            key={path.join()}
            class="mark--route"
            points={placesOf(geometry, path)
              .map(({ x, y }) => `${x},${y}`)
              .join(" ")}
          />
        ))}
      </g>
      <g class={stuck ? "marks--urgent" : undefined}>
        {circles(guide.forced ? "forced" : "movable", guide.movable, 0.45)}
      </g>
      {circles("next", guide.next, 0.15)}
      {circles("last", guide.last, 0.3)}
    </>
  );
}
