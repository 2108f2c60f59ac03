import { rowsOf, type Geometry } from "../model/geometry";
import type { Square } from "../model/types";

/** The keyboard's place on the board. */
export interface Cursor {
  square: Square;
  /** The column to keep to, as in a text editor: dark squares never lie straight above each other. */
  column?: number;
}

/** Where a key takes the cursor; undefined if the key is not one that moves it. */
export function moveCursor(geometry: Geometry, cursor: Cursor, key: string): Cursor | undefined {
  const rows = rowsOf(geometry);
  const here = geometry.squares.get(cursor.square);
  const at = rows.findIndex((row) => row[0]?.y === here?.y);
  const row = rows[at];
  if (!here || !row) return undefined;

  const along = (index: number) => ({ square: (row[index] ?? here).name });
  const across = (step: number) => {
    const column = cursor.column ?? here.x;
    const nearest = rows[at + step]?.reduce((a, b) =>
      Math.abs(b.x - column) < Math.abs(a.x - column) ? b : a,
    );
    return { square: (nearest ?? here).name, column };
  };

  switch (key) {
    case "ArrowLeft":
      return along(row.indexOf(here) - 1);
    case "ArrowRight":
      return along(row.indexOf(here) + 1);
    case "Home":
      return along(0);
    case "End":
      return along(row.length - 1);
    case "ArrowUp":
      return across(-1);
    case "ArrowDown":
      return across(1);
    default:
      return undefined;
  }
}

/** The first of some squares after the cursor in reading order, going round at the end. */
export function nextAmong({ squares }: Geometry, cursor: Cursor, among: Square[]): Cursor {
  const all = [...squares.keys()];
  const after = all.indexOf(cursor.square) + 1;
  const square = [...all.slice(after), ...all].find((name) => among.includes(name));
  return square ? { square } : cursor;
}
