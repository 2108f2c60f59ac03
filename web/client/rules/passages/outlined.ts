// The passages of Hourglass, Lakes and Diamond. All but the last keep to squares that all three have.
import { asNamed } from "./passage";

export const step = asNamed("diagonalStep", {
  white: "e3",
  black: "f10",
  legal: "e3-d4 e3-f4",
  refused: ["e3-d2", "man_cannot_move_backward"],
});

export const capture = asNamed("captureBothWays", {
  white: "g3",
  black: "f2 f4",
  legal: "g3:e5 g3:e1",
});

export const compulsory = asNamed("compulsory", {
  white: "d4 h2",
  black: "e5 f10",
  legal: "d4:f6",
  refused: ["h2-i3", "capture_required"],
});

export const chain = asNamed("chain", { white: "e1", black: "f2 f4 f6", legal: "e1:g3:e5:g7" });

export const flyingKing = asNamed("flyingKing", {
  white: "Kf2",
  black: "f10",
  legal: "f2-e3+ f2-g3+ f2-e1 f2-g1",
});

export const flyingCapture = asNamed("flyingCapture", {
  white: "Kc3",
  black: "f6",
  legal: "c3:g7+",
});

export const landToGoOn = asNamed("landToGoOn", {
  white: "Kc3",
  black: "d4 f8",
  legal: "c3:g7:e9+",
  refused: ["c3:h8", "capture_unfinished"],
});

export const freeChoice = asNamed("freeChoice", {
  white: "e1 c7",
  black: "f2 f4 d8",
  legal: "e1:g3:e5 c7:e9",
});

export const crown = asNamed("crown", { white: "e9", black: "h4", legal: "e9-d10=K e9-f10=K" });

export const crownAndGoOn = asNamed("crownAndGoOn", {
  white: "h8",
  black: "g9 d8",
  legal: "h8:f10:c7+=K",
});

export const winByCapturing = asNamed("winByCapturing", {
  white: "d4",
  black: "e5",
  legal: "d4:f6",
  winner: "white",
});

export const lakeShelters = asNamed("lakeShelters", {
  white: "Ka3",
  black: "e7",
  legal: "a3-b4 a3-b2+",
  refused: ["a3:f8", "wrong_direction"],
});
