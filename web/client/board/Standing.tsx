import type { Square } from "../api/types";
import { placesOf, type Geometry } from "./geometry";
import { PieceShape } from "./PieceArt";
import type { Position } from "./position";

interface Props {
  geometry: Geometry;
  position: Position;
  /** Only the pieces on these. */
  squares?: Square[];
}

/** Pieces at rest. */
export function Standing({ geometry, position, squares = [...position.keys()] }: Props) {
  return placesOf(geometry, squares).map(({ name, x, y }) => {
    const piece = position.get(name);
    return piece && <PieceShape key={name} piece={piece} x={x} y={y} />;
  });
}
