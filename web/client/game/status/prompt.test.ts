import { expect, test } from "vitest";
import { game } from "../../fixtures/games";
import { drawCountOf } from "./prompt";

test("the count toward a draw is in whole moves, rounded up", () => {
  const ending = game({ nearest_draw: { reason: "ending", plies: 1 } });
  expect(drawCountOf(ending)).toBe("Draw in 1 move by the rule for this ending");
});

test("the idle count shows only when it is near, and an ending's always", () => {
  const shown = (reason: "ending" | "no_progress", plies: number) =>
    drawCountOf(game({ nearest_draw: { reason, plies } })) !== undefined;
  expect([shown("no_progress", 21), shown("no_progress", 20), shown("ending", 60)]).toEqual([
    false,
    true,
    true,
  ]);
});
