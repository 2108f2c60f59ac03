import type { Square } from "../api/types";
import { placesOf, type Geometry } from "./geometry";
import { PieceShape } from "./PieceArt";
import type { Position } from "./position";
import { roleOf } from "./roles";

export const RESERVE_SCALE = 0.74;

interface Props {
  geometry: Geometry;
  position: Position;
  /** Only the pieces on these. */
  squares?: Square[];
}

/** Pieces at rest. A reserve is smaller than those that are in play. */
export function Standing({ geometry, position, squares = [...position.keys()] }: Props) {
  return placesOf(geometry, squares).map(({ name, x, y }) => {
    const piece = position.get(name);
    if (!piece) return null;
    return roleOf(geometry, piece, name).kind === "reserve" ? (
      <g key={name} transform={`translate(${x} ${y}) scale(${RESERVE_SCALE})`}>
        <PieceShape piece={piece} />
      </g>
    ) : (
      <PieceShape key={name} piece={piece} x={x} y={y} />
    );
  });
}
