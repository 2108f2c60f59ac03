import { expect, test } from "vitest";
import type { Successor } from "../../api/types";
import { advice, warning } from "./advice";

/** A move that takes so many pieces. Its name is also that of the position that it leads to. */
const taking = (name: string, pieces: number): Successor => ({
  path: [name],
  captures: Array<string>(pieces).fill("?"),
  crowns: false,
  fen: name,
});

const [quiet, exchange] = [taking("quiet", 0), taking("exchange", 0)];
const [losesOne, losesTwo] = [taking("loses one", 0), taking("loses two", 0)];
const REPLIES: Record<string, Successor[]> = {
  exchange: [taking("taken", 1)],
  taken: [taking("taken back", 1)],
  "loses one": [taking("one lost", 1)],
  "loses two": [taking("two lost", 2)],
};
const movesOf = (fen: string) => Promise.resolve(REPLIES[fen] ?? []);

test("where every move loses a piece, the one that is advised gets no warning", async () => {
  const legal = [losesTwo, losesOne];
  expect(await advice(movesOf, legal, new Map())).toBe(losesOne);
  expect(await warning(movesOf, legal, losesOne)).toBeUndefined();
  expect((await warning(movesOf, legal, losesTwo))?.fen).toBe("two lost");
});

test("a piece given for nothing gets a warning, and an exchange does not", async () => {
  const legal = [quiet, exchange, losesOne];
  expect((await warning(movesOf, legal, losesOne))?.fen).toBe("one lost");
  expect(await warning(movesOf, legal, exchange)).toBeUndefined();
});
