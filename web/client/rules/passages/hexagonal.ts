// The passages of the game on hexagons.
import { asNamed } from "./passage";

export const step = asNamed("hexagonStep", {
  white: "e5",
  black: "i9",
  legal: "e5-e6 e5-f6 e5-f5",
  refused: ["e5-d4", "man_cannot_move_backward"],
});

export const capture = asNamed("captureSixWays", {
  white: "e5",
  black: "d4 e6 f5",
  legal: "e5:c3 e5:e7 e5:g5",
});

export const compulsory = asNamed("compulsory", {
  white: "e5 b2",
  black: "f6 i8",
  legal: "e5:g7",
  refused: ["b2-c3", "capture_required"],
});

export const chain = asNamed("chain", { white: "c3", black: "d4 e6 f7", legal: "c3:e5:e7:g7" });

export const flyingKing = asNamed("hexagonKing", {
  white: "Ke5",
  black: "i8",
  legal: "e5-e6+ e5-f6+ e5-f5+ e5-e4+ e5-d4+ e5-d5+",
});

export const flyingCapture = asNamed("flyingCapture", {
  white: "Kb2",
  black: "e5",
  legal: "b2:f6+",
});

export const landToGoOn = asNamed("landToGoOn", {
  white: "Ka1",
  black: "c3 c5",
  legal: "a1:e5:b5+",
  refused: ["a1:g7", "capture_unfinished"],
});

export const mostPieces = asNamed("mostPieces", {
  white: "c3 g4",
  black: "d4 e6 h5",
  legal: "c3:e5:e7",
  refused: ["g4:i6", "must_capture_most"],
});

export const crown = asNamed("crownOnFarEdges", {
  white: "h8",
  black: "c4",
  legal: "h8-h9=K h8-i9=K h8-i8=K",
});

export const passAsMan = asNamed("passFarEdgeAsMan", {
  white: "f7",
  black: "f8 e8",
  legal: "f7:f9:d7",
});

export const winByCapturing = asNamed("winByCapturing", {
  white: "e5",
  black: "f6",
  legal: "e5:g7",
  winner: "white",
});
