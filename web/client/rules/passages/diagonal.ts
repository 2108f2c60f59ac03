// The passages of the games that are played on the squares of one colour.
import { passage } from "./passage";

export const step = passage("diagonalStep", {
  white: "d4",
  black: "b8",
  legal: "d4-c5 d4-e5",
  refused: ["d4-c3", "man_cannot_move_backward"],
});

const between = { white: "d4", black: "c3 e5" };

export const captureBothWays = passage("captureBothWays", { ...between, legal: "d4:f6 d4:b2" });

export const captureForward = passage("captureForward", {
  ...between,
  legal: "d4:f6",
  refused: ["d4:b2", "man_cannot_capture_backward"],
});

export const captureEightWays = passage("captureEightWays", {
  white: "d4",
  black: "c3 d6 f4",
  legal: "d4:b2 d4:d8 d4:h4",
});

export const kingIsSafe = passage("kingIsSafe", {
  white: "d4",
  black: "Ke5",
  legal: "d4-c5",
  refused: ["d4:f6", "man_cannot_capture_king"],
});

export const compulsory = passage("compulsory", {
  white: "d4 g3",
  black: "c5 h8",
  legal: "d4:b6",
  refused: ["g3-h4", "capture_required"],
});

export const chain = passage("chain", { white: "c1", black: "d2 d4 d6", legal: "c1:e3:c5:e7" });

export const shortKing = passage("shortKing", {
  white: "Kd4",
  black: "b8",
  legal: "d4-c5 d4-e5 d4-c3 d4-e3",
});

export const shortKingCapture = passage("shortKingCapture", {
  ...between,
  white: "Kd4",
  legal: "d4:f6 d4:b2",
});

export const flyingKing = passage("flyingKing", {
  white: "Kd4",
  black: "b8",
  legal: "d4-c5+ d4-e5+ d4-c3+ d4-e3+",
});

export const flyingCapture = passage("flyingCapture", {
  white: "Kb2",
  black: "e5",
  legal: "b2:f6+",
});

export const eightWayKing = passage("eightWayKing", { white: "Ka3", black: "e3", legal: "a3:g3+" });

export const landToGoOn = passage("landToGoOn", {
  white: "Ka1",
  black: "c3 f4",
  legal: "a1:e5:g3+",
  refused: ["a1:g7", "capture_unfinished"],
});

export const jumpedPiecesStay = passage("jumpedPiecesStay", {
  white: "Kb2",
  black: "d4 e3 g3 g5",
  legal: "b2:f6:h4:f2",
  partial: true,
  refused: ["b2:f6:h4:f2:c5", "piece_jumped_twice"],
});

const twoOrOne = { white: "b2 g3", black: "c3 c5 f4" };

export const freeChoice = passage("freeChoice", { ...twoOrOne, legal: "b2:d4:b6 g3:e5" });

export const mostPieces = passage("mostPieces", {
  ...twoOrOne,
  legal: "b2:d4:b6",
  refused: ["g3:e5", "must_capture_most"],
});

export const highestValue = passage("highestValue", {
  white: "d2",
  black: "Kc3 e3 g5",
  legal: "d2:f4:h6",
  refused: ["d2:b4", "must_capture_highest_value"],
});

export const kingOnTie = passage("kingOnTie", {
  white: "Kc5 g3",
  black: "b6 f4",
  legal: "c5:a7+",
  refused: ["g3:e5", "must_capture_with_king"],
});

export const kingBeforeMan = passage("kingBeforeMan", {
  white: "Kc5 g3",
  black: "b6 f4 f6",
  legal: "c5:a7",
  refused: ["g3:e5:g7", "must_capture_with_king"],
});

export const mostKings = passage("mostKings", {
  white: "Kg3",
  black: "Kf2 f4",
  legal: "g3:e1",
  refused: ["g3:e5", "must_capture_most_kings"],
});

export const kingsFirst = passage("kingsFirst", {
  white: "Kd2",
  black: "Kc3 c5 e3 Kg5",
  legal: "d2:b4:d6",
  refused: ["d2:f4:h6", "must_capture_kings_first"],
});

const lastStep = { white: "c7", black: "h4", legal: "c7-b8=K c7-d8=K", at: "far row" } as const;
const overTheFarRow = { white: "b6", black: "c7 e7", at: "far row" } as const;

export const crown = passage("crown", lastStep);

export const crownAndGoOn = passage("crownAndGoOn", {
  ...overTheFarRow,
  black: "c7 f6",
  legal: "b6:d8:g5+=K",
});

export const passAsMan = passage("passAsMan", { ...overTheFarRow, legal: "b6:d8:f6" });

export const crownAndStop = passage("crownAndStop", {
  ...overTheFarRow,
  legal: "b6:d8=K",
  refused: ["b6:d8:f6", "crowning_ends_move"],
});

export const winByBlocking = passage("winByBlocking", {
  white: "a1 c1",
  black: "a3",
  legal: "a1-b2",
  partial: true,
  winner: "white",
  at: "corner",
});

export const winByCapturing = passage("winByCapturing", {
  white: "d4",
  black: "e5",
  legal: "d4:f6",
  winner: "white",
});

export const winByLosing = passage("winByLosing", {
  white: "d4",
  black: "e5 g7",
  turn: "black",
  legal: "e5:c3",
  winner: "white",
});

export const winByCrowning = passage("winByCrowning", { ...lastStep, winner: "white" });
