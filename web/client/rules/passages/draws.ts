import type { RuleWords } from "../words";
import type { Example } from "./example";

/** A way in which a game is drawn without a claim. `ours` is a choice where rule books are silent. */
export type DrawClause = [say: keyof RuleWords["draws"], limit: number, whose?: "ours"];

export interface Draws {
  clauses: DrawClause[];
  /** For a variant in which a challenge may choose the federation's limits instead. */
  federation?: DrawClause[];
  example?: Example;
}

const against = (white: string, drawIn: number): Example => ({
  white,
  black: "Kb8",
  drawIn,
  partial: true,
  at: "corner",
});
const threeKings = (drawIn: number) => against("Ka1 Kc1 Ke1", drawIn);

const THIRD: DrawClause = ["repetition", 3];

/**
 * The draw rules of most variants: repetition, and a limit of idle moves that is our own choice.
 */
export const plain = (idle: number): Draws => ({
  clauses: [THIRD, ["idle", idle, "ours"]],
  example: threeKings(idle),
});

/** The same on a board of its own shape, with kings on squares that it has. */
export const plainAsNamed = (idle: number, white: string, black: string): Draws => ({
  ...plain(idle),
  example: { ...against(white, idle), black, at: "as named" },
});

export const three: Draws = {
  ...plain(25),
  example: {
    white: "Ka1 Kb1",
    red: "Kd8",
    black: "Kh6",
    drawIn: 25,
    partial: true,
    at: "as named",
  },
};

export const russian: Draws = {
  clauses: [
    THIRD,
    ["idle", 15],
    ["threeKingsOrMore", 15],
    ["threeAgainstLongDiagonal", 5],
    ["twoOrThreePieces", 5],
    ["fourOrFivePieces", 30],
    ["sixOrSevenPieces", 60],
  ],
  example: threeKings(15),
};

const FMJD: DrawClause[] = [THIRD, ["idle", 25], ["threeWithKing", 16], ["oneOrTwoWithKing", 5]];

export const international: Draws = {
  clauses: [THIRD, ["idle", 25], ["upToThreePieces", 5], ["fiveAgainstTwoKings", 50]],
  federation: FMJD,
  example: threeKings(5),
};

export const canadian: Draws = { clauses: FMJD, example: threeKings(16) };

export const english: Draws = {
  clauses: [THIRD, ["noCaptureOrCrowning", 40]],
  federation: [THIRD, ["idle", 40]],
  example: threeKings(40),
};

export const italian: Draws = {
  clauses: [
    ["repetition", 4],
    ["idle", 40],
  ],
  example: threeKings(40),
};

export const pool: Draws = {
  clauses: [THIRD, ["idle", 30], ["threeKings", 13]],
  example: threeKings(13),
};

export const spanish: Draws = {
  clauses: [THIRD, ["idle", 20], ["threeKingsOnLongDiagonal", 12]],
  example: threeKings(12),
};

export const frisian: Draws = {
  clauses: [
    ["idle", 50, "ours"],
    ["twoKings", 7],
    ["kingAgainstKing", 2],
  ],
  example: against("Ka1 Kc1", 7),
};

export const turkish: Draws = {
  clauses: [...plain(25).clauses, ["onePieceEach", 0]],
  example: threeKings(25),
};

export const dameo: Draws = {
  clauses: [THIRD, ["idle", 25], ["kingAgainstKing", 2]],
  example: against("Ka1", 2),
};

export const altai: Draws = {
  clauses: [THIRD, ["biyAgainstBiy", 3], ["idleShatras", 50, "ours"]],
  example: { white: "Yd4", black: "Yd11", drawIn: 3, partial: true, at: "whole board" },
};

export const none: Draws = { clauses: [] };
