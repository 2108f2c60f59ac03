import { expect, test } from "vitest";
import { move } from "../fixtures/games";
import { isWithheld, untilWithheld } from "./withheld";

const games = [{ variant: "russian", fen: "B:Wa1,d4:Bf6,h8", legal: [move("f6 g5")] }];

test.each([
  ["the present position, in any order", "B:Wd4,a1:Bh8,f6", true],
  ["a position one move ahead", "W:Wa1,d4:Bg5,h8", true],
  ["the same pieces with the other side to move", "W:Wa1,d4:Bf6,h8", false],
  ["the position before", "W:Wa1,c3:Bf6,h8", false],
])("%s is withheld or free as on the server", (_, fen, withheld) => {
  expect(isWithheld(games, fen)).toBe(withheld);
});

test("a line ends where it reaches a rated game's position", () => {
  const from = "W:Wa1,c3:Bf6,h8";
  const [into, past] = [move("c3 d4"), move("c3 b4")];
  expect(untilWithheld(games, from, [into, move("f6 g5")])).toEqual([into]);
  expect(untilWithheld(games, from, [past, move("f6 g5")])).toHaveLength(2);
});
