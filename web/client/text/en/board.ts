import type { Piece } from "../../board/position";

export const board = {
  label: "Board",
  help: "Arrow keys move over the board, and N goes to the next piece or square on offer. Enter picks a piece and then its square. Escape puts it back, or cancels a premove.",
  piece: ({ side, kind }: Piece) => `${side} ${kind}`,
  empty: "empty",
  canMove: "can move",
  mustCapture: "must capture",
  target: "move here",
  flip: "Flip the board",
};
