// A line of conditional moves is the opponent's move, the player's reply, and so on.
import type { Square } from "../../api/types";
import { samePath } from "../../board/model/position";

export type Line = Square[][];

/** The server's limits. */
export const MAX_LINES = 20;
export const MAX_PLIES = 20;

/** The first ply at which two lines differ, or -1 if one of them begins the other. */
const forkOf = (a: Line, b: Line) => a.findIndex((path, ply) => b[ply] && !samePath(path, b[ply]));

export const beginsWith = (line: Line, start: Line) =>
  line.length >= start.length && forkOf(line, start) < 0;

/** The lines that give another reply to one of the opponent's moves in this one. */
export const conflictsWith = (lines: Line[], line: Line) =>
  lines.filter((other) => forkOf(other, line) % 2 === 1);

/** A new line takes the place of those that it contradicts or continues. */
export function withLine(lines: Line[], line: Line): Line[] {
  if (lines.some((other) => beginsWith(other, line))) return lines;
  const replaced = conflictsWith(lines, line);
  return [...lines.filter((other) => !replaced.includes(other) && !beginsWith(line, other)), line];
}

export const withoutLine = (lines: Line[], line: Line) =>
  lines.filter((other) => !beginsWith(other, line));
