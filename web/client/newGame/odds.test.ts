import { expect, test } from "vitest";
import type { Variant } from "../api/types";
import { CLOCKS } from "./clocks";
import { sideAndOdds } from "./odds";

const variant: Pick<Variant, "sides"> = { sides: ["white", "black"] };

test("odds stay with whoever gives them, whichever side the lot gives", () => {
  for (let lot = 0; lot < 20; lot++) {
    for (const giver of ["me", "opponent"] as const) {
      const { side, odds } = sideAndOdds(
        { giver, pieces: 2, timeShare: 1 },
        variant,
        "random",
        null,
      );
      expect(variant.sides).toContain(side);
      expect(odds?.side === side).toBe(giver === "me");
    }
  }
});

test("odds of time need a clock, and odds of nothing are an even game", () => {
  const choice = { giver: "me", pieces: 0, timeShare: 0.5 } as const;
  expect(sideAndOdds(choice, variant, "black", CLOCKS.quick)).toEqual({
    side: "black",
    odds: { side: "black", initial_s: 150 },
  });
  expect(sideAndOdds(choice, variant, "random", null)).toEqual({ side: "random" });
});
