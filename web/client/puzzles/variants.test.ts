import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PUZZLE_VARIANTS } from "./variants";

test("the variants on offer are those that have puzzles", () => {
  const file = readFileSync(
    new URL("../../../services/coach/puzzles.tsv", import.meta.url),
    "utf8",
  );
  expect(PUZZLE_VARIANTS).toEqual([...new Set(file.match(/^\w+/gm))].sort());
});
