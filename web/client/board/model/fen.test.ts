import { expect, test } from "vitest";
import { russian } from "../../fixtures/games";
import { readSetup, writeSetup } from "./fen";
import type { Variant } from "../../api/types";

let count = 0;
const cells = russian.board.cells.map((cell) =>
  cell.name ? { ...cell, name: String(++count) } : cell,
);
const numbered: Variant = { ...russian, board: { ...russian.board, numbered: true, cells } };

function tidy(text: string, variant = russian) {
  const setup = readSetup(text, variant);
  return "fault" in setup ? setup : writeSetup(setup, variant);
}

test.each([
  ["B:Wa1,Kc3:Bb6", "B:Wa1,Kc3:Bb6"],
  [" W:BH8:WC3, A1. ", "W:Wa1,c3:Bh8"],
  ["W:Wa1:H0:F12", "W:Wa1:B"],
  ["W:W29:BK1-2", "W:Wa1:BKb8,Kd8"],
])("on a lettered board %j is %j", (text, fen) => {
  expect(tidy(text)).toBe(fen);
});

test("numbers may come in ranges and with leading zeros, and are written in order", () => {
  expect(tidy("W:W30-32:B10,09", numbered)).toBe("W:W30,31,32:B9,10");
});

test.each([
  ["", "form", ""],
  ["W", "form", "W"],
  ["constructor:Wa1", "form", "constructor"],
  ["W:Wa1:Xb2", "form", "Xb2"],
  ["W:Wa2", "square", "a2"],
  ["W:WK", "square", "K"],
  ["W:W30-33", "square", "30-33"],
  ["W:W5-1", "square", "5-1"],
  ["W:Wa1:Ba1", "twice", "a1"],
])("%j has a fault of %s at %j", (text, fault, at) => {
  expect(tidy(text)).toEqual({ fault, at });
});
