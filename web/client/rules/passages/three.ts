// The passages of the game for three. Most are those of the game on hexagons, with Red added.
import type { Example } from "./example";
import * as hexagonal from "./hexagonal";
import { asNamed, type Passage } from "./passage";

/** Pieces that keep their sides in the game, and take no part in the rule. */
const ONLOOKERS = { white: "b2", red: "d8", black: "h4" };

const shown = (say: Passage["say"], example: Partial<Example>) =>
  asNamed(say, { ...ONLOOKERS, ...example });

/** The same passage, with its enemies shared out between Red and Black. */
const shared = ({ say, show }: Passage, red: string, black = ONLOOKERS.black) =>
  shown(say, { ...show, red, black });

export const step = shown("stepToFarCorner", { ...hexagonal.step.show, black: ONLOOKERS.black });
export const redStep = shown("redStep", { turn: "red", red: "e5", legal: "e5-d4 e5-e4 e5-f5" });
export const blackStep = shown("blackStep", {
  turn: "black",
  black: "e5",
  legal: "e5-d4 e5-d5 e5-e6",
});

export const capture = shared(hexagonal.capture, "d4 e6", "f5");
export const compulsory = shared(hexagonal.compulsory, "f6");
export const chain: Passage = { ...shared(hexagonal.chain, "d4 f7", "e6"), say: "mixedChain" };

export const flyingKing = shared(hexagonal.flyingKing, ONLOOKERS.red);
export const flyingCapture = shared(hexagonal.flyingCapture, "e5");
export const landToGoOn = shared(hexagonal.landToGoOn, "c3", "c5");

export const freeChoice = shown("freeChoice", {
  white: "c3 g3",
  red: "d4 e6",
  black: "g4",
  legal: "c3:e5:e7 g3:g5",
});

export const crown = shared(hexagonal.crown, ONLOOKERS.red);
export const redCrown = shown("redCrown", {
  turn: "red",
  red: "e2",
  white: "b4",
  legal: "e2-d1=K e2-e1=K e2-f2=K",
});
export const passAsMan = shared(hexagonal.passAsMan, "f8", "e8");

export const lastLeft = shown("lastLeft", {
  white: "c3",
  red: "d4",
  black: "e6",
  legal: "c3:e5:e7",
  winner: "white",
});
