// The passages of the games that use every square, and capture along ranks and files.
import { passage } from "./passage";

const alone = { white: "d4", black: "b7 f7" };

export const turkishStep = passage("turkishStep", {
  ...alone,
  legal: "d4-c4 d4-d5 d4-e4",
  refused: ["d4-d3", "man_cannot_move_backward"],
});

export const armenianStep = passage("armenianStep", {
  ...alone,
  legal: "d4-c4 d4-c5 d4-d5 d4-e5 d4-e4",
  refused: ["d4-d3", "man_cannot_move_backward"],
});

export const dameoStep = passage("dameoStep", {
  ...alone,
  legal: "d4-c5 d4-d5 d4-e5",
  refused: ["d4-e4", "wrong_direction"],
});

export const lineStep = passage("lineStep", {
  ...alone,
  white: "c2 c3 c4 d3 e4",
  legal: "c2-c5 c2-f5",
  partial: true,
});

const surrounded = { white: "d4", black: "d3 d5 e4" };

export const captureThreeWays = passage("captureThreeWays", {
  ...surrounded,
  legal: "d4:d6 d4:f4",
  refused: ["d4:d2", "man_cannot_capture_backward"],
});

export const captureFourWays = passage("captureFourWays", {
  ...surrounded,
  legal: "d4:d6 d4:f4 d4:d2",
});

export const compulsory = passage("compulsory", {
  white: "d4 g3",
  black: "d5 g7",
  legal: "d4:d6",
  refused: ["g3-g4", "capture_required"],
});

export const chain = passage("chain", { white: "b2", black: "b3 c4 d5", legal: "b2:b4:d4:d6" });

const ROOK = "d4-c4+ d4-d5+ d4-e4+ d4-d3+";

export const rookKing = passage("rookKing", { ...alone, white: "Kd4", legal: ROOK });

export const queenKing = passage("queenKing", {
  ...alone,
  white: "Kd4",
  legal: `${ROOK} d4-c5+ d4-e5+ d4-c3+ d4-e3+`,
});

export const kingCapture = passage("straightKingCapture", {
  white: "Kb4",
  black: "c7 e4",
  legal: "b4:f4+",
});

const loop = { white: "Ka4", black: "c3 c4 d6 e5", partial: true };

export const jumpedPiecesLeave = passage("jumpedPiecesLeave", { ...loop, legal: "a4:e4:e6:c6:c2" });

export const jumpedPiecesStay = passage("jumpedPiecesStay", {
  ...loop,
  legal: "a4:e4:e6:c6",
  refused: ["a4:e4:e6:c6:c2", "piece_jumped_twice"],
});

export const mostPieces = passage("mostPieces", {
  white: "b2 g3",
  black: "b3 c4 g4",
  legal: "b2:b4:d4",
  refused: ["g3:g5", "must_capture_most"],
});

export const crown = passage("crown", {
  white: "c7",
  black: "f5 g6",
  legal: "c7-c8=K",
  partial: true,
});

const alongTheFarRow = { white: "c6", black: "c7 d8 e7" };

export const crownAtTheEnd = passage("crownAtTheEnd", {
  ...alongTheFarRow,
  legal: "c6:c8:e8=K",
  refused: ["c6:c8:e8:e6", "crowning_ends_move"],
});

export const passAsMan = passage("passAsMan", { ...alongTheFarRow, legal: "c6:c8:e8:e6" });

export const winByCapturing = passage("winByCapturing", {
  white: "d4 g2",
  black: "d5",
  legal: "d4:d6",
  winner: "white",
});
