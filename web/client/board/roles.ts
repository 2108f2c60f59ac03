import type { Side, Square } from "../api/types";
import type { Geometry } from "./geometry";
import type { Piece } from "./position";

/** A piece as its game's players call it. A board with fortresses has words of its own. */
export interface Role {
  side: Side;
  kind: Piece["kind"] | "shatra" | "reserve" | "batyr";
}

export function roleOf({ fortified, squares }: Geometry, piece: Piece, square?: Square): Role {
  const { side, kind } = piece;
  if (!fortified || kind === "biy") return piece;
  if (kind === "king") return { side, kind: "batyr" };
  return { side, kind: squares.get(square ?? "")?.home === side ? "reserve" : "shatra" };
}
