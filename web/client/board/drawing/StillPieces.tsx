import { placesOf, type Geometry } from "../model/geometry";
import type { Position } from "../model/position";
import { roleOf } from "../model/roles";
import type { Square } from "../model/types";
import { PieceShape } from "./PieceArt";

export const RESERVE_SCALE = 0.74;

interface Props {
  geometry: Geometry;
  position: Position;
  /** If given, only the pieces on these squares are drawn. */
  squares?: Square[];
}

/** Pieces at rest. A reserve is smaller than those that are in play. */
export function StillPieces({ geometry, position, squares = [...position.keys()] }: Props) {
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
