import { expect, test } from "vitest";
import { formatClock, remainingMs } from "./clockTime";

test.each([
  [3_600_000, "1:00:00"],
  [179_999, "2:59"],
  [10_000, "0:10"],
  [9_999, "0:09.9"],
  [0, "0:00.0"],
])("%i ms shows as %s", (ms, shown) => {
  expect(formatClock(ms)).toBe(shown);
});

test("only the running clock loses time, and it stops at zero", () => {
  const clocks = { remaining_ms: { white: 1000, black: 1000 }, running: "white" } as const;
  expect([400, 5000].map((ms) => remainingMs(clocks, "white", ms))).toEqual([600, 0]);
  expect(remainingMs(clocks, "black", 400)).toBe(1000);
});
