import type { ComponentChildren } from "preact";
import type { Square } from "../../api/types";
import { Arrow } from "../../board/drawing/Arrow";
import type { Entry } from "../../board/input/entry";
import { placesOf, viewBox, type Geometry } from "../../board/model/geometry";
import { samePath } from "../../board/model/position";
import { Cross, Crown, Flower, Star } from "../art/shapes";
import type { View } from "../play/stage";
import { PointingHand } from "./PointingHand";

/** With the right piece in hand, only the next square is left to point at. */
function stillToPoint(path: Square[], entry: Entry | null): Square[] {
  const done = entry?.path ?? [];
  const onTrack = done.length > 0 && samePath(done, path.slice(0, done.length));
  return onTrack ? path.slice(done.length, done.length + 1) : path;
}

interface Props {
  geometry: Geometry;
  view: View;
  entry: Entry | null;
}

/** What the guide draws over the board. Touches pass through it. */
export function BoardOverlay({ geometry, view, entry }: Props) {
  const { stars, flowers, spots, pointed, threat, forbidden } = view;
  const crowns = view.crowns?.filter((square) => !view.scene.position.has(square)) ?? [];
  const on = (squares: Square[], drawing: ComponentChildren) =>
    placesOf(geometry, squares).map(({ name, x, y }) => (
      <g key={name} transform={`translate(${x} ${y})`}>
        <g class="sprout">{drawing}</g>
      </g>
    ));

  return (
    <svg class="board-overlay" viewBox={viewBox(geometry)} aria-hidden="true">
      <g>{on(spots, <circle class="board-overlay__spot" r="0.36" />)}</g>
      <g>{on(crowns, <Crown />)}</g>
      <g>{on(stars, <Star />)}</g>
      <g>{on(flowers, <Flower colour="#ff8fb3" />)}</g>
      <g class="board-overlay__warning">
        {threat && <Arrow geometry={geometry} path={threat} kind="hint" />}
        {forbidden && <Arrow geometry={geometry} path={forbidden} kind="premove" />}
        {on(forbidden?.slice(-1) ?? [], <Cross />)}
      </g>
      {pointed && <Arrow geometry={geometry} path={pointed} kind="hint" />}
      {pointed && <PointingHand geometry={geometry} path={stillToPoint(pointed, entry)} />}
    </svg>
  );
}
