import { expect, test } from "vitest";
import type { Pool } from "../api/types";
import { CLOCKS } from "../newGame/clocks";
import { neighboursOf, withoutOwn } from "./pools";

const pool = (clock: Pool["clock"], waiting = 1, variant = "russian"): Pool => ({
  variant,
  clock,
  waiting,
});
const USUAL = Object.values(CLOCKS).map((clock) => pool(clock));

test.each([
  ["bullet", ["blitz"]],
  ["quick", ["blitz", "rapid"]],
  ["classical", ["none", "rapid"]],
  ["none", ["classical"]],
] as const)("the neighbours of %s are %j", (own, neighbours) => {
  const elsewhere = pool(CLOCKS.blitz, 1, "english");
  expect(neighboursOf(pool(CLOCKS[own]), [elsewhere, ...USUAL])).toEqual(
    neighbours.map((name) => pool(CLOCKS[name])),
  );
});

test("a player is not counted among those whom they could meet", () => {
  const delayed = pool({ initial_s: 180, increment_s: 0, delay_s: 2 });
  const own = [pool(CLOCKS.blitz), pool(null), pool({ initial_s: 180, increment_s: 0 })];
  expect(withoutOwn([pool(CLOCKS.blitz, 3), pool(null), delayed], own)).toEqual([
    pool(CLOCKS.blitz, 2),
    delayed,
  ]);
});
