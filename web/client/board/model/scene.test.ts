import { expect, test } from "vitest";
import { move } from "../../fixtures/games";
import { readFen } from "./position";
import { scenesOf } from "./scene";
import type { Out } from "./types";

test("FEN gives men and kings by letter or number, and a side may be empty", () => {
  expect([...readFen("B:W31,K4:B")]).toEqual([
    ["31", { side: "white", kind: "man" }],
    ["4", { side: "white", kind: "king" }],
  ]);
});

test("a man is crowned where the server says, even off the last row", () => {
  const scenes = scenesOf("W:Wb6:Bc7,f6", [{ ...move("b6 d8 h4", "c7 f6"), crowns: true }]);
  expect(scenes.map(({ position }) => position)).toEqual([
    readFen("W:Wb6:Bc7,f6"),
    readFen("B:WKh4:B"),
  ]);
});

test("a piece survives a capture that ends where it began", () => {
  const scenes = scenesOf("W:We1:Bd2,d4,f4,f2", [move("e1 c3 e5 g3 e1", "d2 d4 f4 f2")]);
  expect(scenes[1]?.position).toEqual(readFen("B:We1:B"));
});

test("taken pieces are remembered with their kind and their taker", () => {
  const scenes = scenesOf("W:Wc3:BKd4,f6", [move("c3 e5", "d4"), move("f6 d4", "e5")]);
  expect(scenes[2]?.taken.map(({ piece, by }) => [by.side, piece.kind])).toEqual([
    ["white", "king"],
    ["black", "man"],
  ]);
});

test("a side's pieces leave the board at the ply at which it goes out", () => {
  const out: Out[] = [{ side: "red", plies: 1 }];
  const scenes = scenesOf("W:Wa1:Re9:Bi5", [move("a1 b2"), move("i5 h5")], out);
  expect(scenes.map(({ position }) => position.has("e9"))).toEqual([true, false, false]);
});
