import { expect, test } from "vitest";
import { withLine } from "./lines";

const line = (text: string) => text.split(" ").map((move) => [move]);

test.each([
  ["answers another move", ["a x"], "b x", ["a x", "b x"]],
  ["continues a line", ["a x", "b y"], "a x c z", ["b y", "a x c z"]],
  ["begins a line", ["a x c z"], "a x", ["a x c z"]],
  ["forks at the opponent's move", ["a x c z"], "a x d z", ["a x c z", "a x d z"]],
  ["gives another reply", ["a x c z", "a x d z", "b y"], "a w", ["b y", "a w"]],
])("a new line that %s leaves one reply to each move", (_, before, added, after) => {
  expect(withLine(before.map(line), line(added))).toEqual(after.map(line));
});
