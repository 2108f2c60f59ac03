import { expect, test } from "vitest";
import { game } from "../fixtures/games";
import { byUrgency, DAY_MS, HOUR_MS, nextGame, timeLeftMs } from "./deadline";
import { writeDuration } from "./duration";

const day = (n: number) => new Date(n * DAY_MS).toISOString();

test("the time left stands still during a holiday, and runs again after it", () => {
  const frozen = game({ deadline_at: day(12), holiday_until: day(10) });
  const left = [1, 9, 10, 11, 13].map((now) => timeLeftMs(frozen, now * DAY_MS) / DAY_MS);
  expect(left).toEqual([2, 2, 2, 1, 0]);
});

test("one's own turn comes first, and then the nearest deadline", () => {
  const games = [
    game({ id: "theirs late", turn: "black", deadline_at: day(9) }),
    game({ id: "mine late", deadline_at: day(5) }),
    game({ id: "theirs soon", turn: "black", deadline_at: day(1) }),
    game({ id: "mine soon", deadline_at: day(2) }),
  ];
  const order = byUrgency(games, "ann").map(({ id }) => id);
  expect(order).toEqual(["mine soon", "mine late", "theirs soon", "theirs late"]);
});

test("the next game goes round all that wait, and is never the present one", () => {
  const waiting = ["a", "b", "c"].map((id) => game({ id }));
  const next = [undefined, "a", "b", "c", "moved"].map((id) => nextGame(waiting, id)?.id);
  expect(next).toEqual(["a", "b", "c", "a", "a"]);
  expect(nextGame(waiting.slice(0, 1), "a")).toBeUndefined();
});

test.each([
  [3 * DAY_MS, "3 days"],
  [3 * DAY_MS - 1, "2 days 23 hours"],
  [HOUR_MS + 90_000, "1 hour 1 minute"],
  [HOUR_MS - 1, "59 minutes"],
  [0, "0 minutes"],
])("%i ms are rounded down to %s", (ms, text) => {
  expect(writeDuration(ms, "long")).toBe(text);
});
