import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { STOCKED } from "./stock";

test("the variants on offer are those that have puzzles", () => {
  const file = readFileSync(
    new URL("../../../services/coach/puzzles.tsv", import.meta.url),
    "utf8",
  );
  expect(STOCKED).toEqual([...new Set(file.match(/^\w+/gm))].sort());
});
