// The passages of shatra. White's gate is d4, its half has rows 5 to 7, and Black's gate is d11.
import type { Example } from "./example";
import { passage, type Passage } from "./passage";

const shown = (say: Passage["say"], example: Example) =>
  passage(say, { ...example, at: "whole board" });

export const step = shown("shatraStep", {
  white: "d7 Yd4",
  black: "Yd11",
  legal: "d7-c7 d7-e7 d7-c8 d7-d8 d7-e8",
  partial: true,
  refused: ["d7-d6", "man_cannot_move_backward"],
});

export const capture = shown("shatraCapture", {
  white: "d7 Yd4",
  black: "c6 e7 d8 Yd13",
  legal: "d7:b5 d7:f7 d7:d9",
});

export const compulsory = shown("shatraCompulsory", {
  white: "d7 g5 Yd4",
  black: "d8 Yd13",
  legal: "d7:d9",
  refused: ["g5-g6", "capture_required"],
});

export const chain = shown("chain", { white: "b5 Yd4", black: "b6 c8 Yd13", legal: "b5:b7:d9" });

export const drop = shown("reserveDrop", {
  white: "c3 d3 e3 Yd4",
  black: "Yd11",
  legal: "c3-a5 c3-b7",
  partial: true,
  refused: ["e3-f6", "reserve_only_drops"],
});

export const closedHome = shown("closedHome", {
  white: "Kd8 d1 Ya5",
  black: "Yg10",
  legal: "d8-d5",
  partial: true,
  refused: ["d8-d4", "home_closed"],
});

export const biyStep = shown("biyStep", {
  white: "Yd6",
  black: "a10 Yd11",
  legal: "d6-c5 d6-d5 d6-e5 d6-c6 d6-e6 d6-c7 d6-d7 d6-e7",
});

export const biyChoice = shown("biyChoice", {
  white: "Yb5 g5",
  black: "b6 c8 Yd13",
  legal: "b5:b7 b5:b7:d9 b5-c5",
  partial: true,
  refused: ["g5-g6", "biy_must_move"],
});

export const biyDrop = shown("biyDrop", {
  white: "Yd4",
  black: "a10 Yd11",
  legal: "d4-a6 d4-f7",
  partial: true,
});

export const batyr = shown("batyr", { white: "Ka5 Yd4", black: "d8 Yd13", legal: "a5:e9+" });

export const freeChoice = shown("freeChoice", {
  white: "b5 f6 Yd4",
  black: "b6 c8 f7 Yd13",
  legal: "b5:b7:d9 f6:f8",
});

export const crown = shown("shatraCrown", {
  white: "d13 Yd4",
  black: "Ya10",
  legal: "d13-c14=K d13-d14=K d13-e14=K",
  partial: true,
});

export const winByBiy = shown("winByBiy", {
  white: "d9 Yd4",
  black: "Yd10 g10",
  legal: "d9:d11",
  winner: "white",
});
