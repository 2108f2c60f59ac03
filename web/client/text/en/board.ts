import type { Piece } from "../../board/position";

export const board = {
  label: "Board",
  help: "Arrow keys move over the board. Enter picks a piece and then its square. Escape puts it back.",
  piece: ({ side, kind }: Piece) => `${side} ${kind}`,
  empty: "empty",
  canMove: "can move",
  mustCapture: "must capture",
  target: "move here",
  flip: "Flip the board",
};
