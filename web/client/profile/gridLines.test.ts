import { expect, test } from "vitest";
import { gridLines } from "./gridLines";

test.each([
  [
    [1500, 1520],
    [1520, 1510, 1500],
  ],
  [
    [1500, 1500],
    [1510, 1500],
  ],
  [
    [1481, 1500, 1633],
    [1650, 1600, 1550, 1500, 1450],
  ],
  [
    [100, 2900],
    [3000, 2000, 1000, 0],
  ],
])("a chart of %j is ruled at %j", (ratings, lines) => {
  expect(gridLines(ratings)).toEqual(lines);
});
