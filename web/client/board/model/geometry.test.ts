import { expect, test } from "vitest";
import { russian } from "../../fixtures/games";
import { labelsOf } from "../drawing/coordinates";
import { moveCursor, type Cursor } from "../input/cursor";
import { layOut, squareAt, type Geometry } from "./geometry";

const white = layOut(russian.board, "white");
const black = layOut(russian.board, "black");

const at = (geometry: Geometry, x: number, y: number) =>
  squareAt(geometry, { x: geometry.box.x + x, y: geometry.box.y + y });

test("each side has its own corner at the lower left", () => {
  expect([at(white, 0.1, 7.9), at(black, 0.1, 7.9)]).toEqual(["a1", "h8"]);
});

test("a light square and the space around the board are no square", () => {
  expect([at(white, 1.1, 7.9), at(white, -1, 7.5)]).toEqual([undefined, undefined]);
});

test("a hole in the board is no square", () => {
  const cells = russian.board.cells.filter(({ name }) => name !== "d4");
  expect(at(layOut({ ...russian.board, cells }, "white"), 3.5, 4.5)).toBeUndefined();
});

test("files and ranks are named once, in the order that the player sees them", () => {
  const along = (geometry: Geometry, corner: string) =>
    labelsOf(geometry)
      .filter((label) => label.corner === corner)
      .map(({ text }) => text)
      .join("");
  expect([along(white, "bottom-right"), along(white, "top-left")]).toEqual([
    "abcdefgh",
    "87654321",
  ]);
  expect([along(black, "bottom-right"), along(black, "top-left")]).toEqual([
    "hgfedcba",
    "12345678",
  ]);
});

test("a numbered board names every playable square", () => {
  expect(labelsOf({ ...white, numbered: true })).toHaveLength(32);
});

test("a board that is not square is centred in a square frame", () => {
  const cells = russian.board.cells.filter(({ y }) => y < 6);
  expect(layOut({ ...russian.board, cells }, "white").box).toEqual({
    x: 0,
    y: -1,
    width: 8,
    height: 8,
  });
});

const walk = (geometry: Geometry, square: string, keys: string) =>
  keys
    .split(" ")
    .reduce<Cursor>((cursor, key) => moveCursor(geometry, cursor, `Arrow${key}`) ?? cursor, {
      square,
    }).square;

test("going up keeps to its column instead of drifting along a diagonal", () => {
  expect(walk(white, "e1", "Up Up Up Up")).toBe("e5");
  expect(walk(white, "e1", "Up Down")).toBe("e1");
});

test("the cursor stops at the edge, and follows the screen when the board is flipped", () => {
  expect(walk(white, "a1", "Left Down")).toBe("a1");
  expect(walk(black, "e1", "Right")).toBe("c1");
});
