import type { Side } from "../../api/types";

/**
 * A position that shows one rule, written once for every board: as on 8×8 with a dark a1.
 * `figure.ts` carries it over to a variant's own size, corner and names.
 */
export interface Example {
  /** White's pieces, such as `c3 Kd4 Ye1`. */
  white: string;
  red?: string;
  black: string;
  /** The side to move, which is White by default. */
  turn?: Side;
  /**
   * Moves by every landing square, such as `c3-d4 b6:d8:g5+=K`. `+` adds each free square further
   * along the last line, and `=K` says that the man is crowned.
   */
  legal?: string;
  /** Whether there are legal moves that the picture leaves out. */
  partial?: boolean;
  /** A move that the rule forbids, and the code with which the server refuses it. */
  refused?: [move: string, code: string];
  /** Who has won after any of the legal moves. */
  winner?: Side;
  /** The moves left before the game is drawn. */
  drawIn?: number;
  /**
   * The part of a larger board that it needs; the middle, unless given.
   * "As named" is for boards of other shapes: the names are their own. "Whole board" letters the
   * columns and numbers the rows of any board of squares.
   */
  at?: "corner" | "far row" | "as named" | "whole board";
}
