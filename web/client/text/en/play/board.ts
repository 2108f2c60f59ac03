import type { Role } from "../../roles";

export const board = {
  label: "Board",
  help: "Arrow keys move over the board, and N goes to the next piece or square on offer. Enter picks a piece and then its square. Escape puts it back, or cancels a premove.",
  piece: ({ side, kind }: Role) => `${side} ${kind}`,
  zones: { fortress: "fortress", gate: "gate" },
  legend: {
    shatra: { name: "Shatra", note: "steps ahead or aside." },
    reserve: { name: "Reserve", note: "waits to be dropped." },
    biy: { name: "Biy", note: "must not be captured." },
    batyr: { name: "Batyr", note: "flies in any direction." },
  },
  empty: "empty",
  canMove: "can move",
  mustCapture: "must capture",
  target: "move here",
  stop: "stop here",
  flip: "Flip the board",
};
