import { expect, test } from "vitest";
import type { Out, Variant } from "../../api/types";
import { move, russian } from "../../fixtures/games";
import { scoreSheet, writeMove } from "./notation";

const SHORT = { capture_sign: "x", every_landing: false };

test("a capture is written in the variant's own manner", () => {
  const capture = move("47 24 35", "29 30");
  expect([writeMove(capture, russian.notation), writeMove(capture, SHORT)]).toEqual([
    "47:24:35",
    "47x35",
  ]);
});

test("a ring capture is always written in full", () => {
  expect(writeMove(move("2 9 18 11 2", "6 14 15 7"), SHORT)).toBe("2x9x18x11x2");
});

test("each row begins with the side that moves first in the variant", () => {
  const english = { ...russian, start: "B:W21:B1" };
  expect(scoreSheet(english, english.start, 3)).toEqual([[1, 2], [3]]);
});

test("a game set up with the second side to move leaves the first place empty", () => {
  expect(scoreSheet(russian, "B:Wa1:Bh8", 2)).toEqual([[null, 1], [2]]);
  expect(scoreSheet(russian, "B:Wa1:Bh8", 0)).toEqual([]);
});

test("of three, a side that is out leaves its column empty from then on", () => {
  const three: Variant = { ...russian, sides: ["white", "red", "black"] };
  const out: Out[] = [{ side: "red", plies: 4, reason: "timeout" }];
  expect(scoreSheet(three, three.start, 7, out)).toEqual([
    [1, 2, 3],
    [4, null, 5],
    [6, null, 7],
  ]);
});
