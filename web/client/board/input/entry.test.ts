import { describe, expect, test } from "vitest";
import { move } from "../../fixtures/games";
import { readFen } from "../model/position";
import type { Move } from "../model/types";
import { pick, targets, type Choices, type Step } from "./entry";
import { routesOf } from "./routes";

/** The last step of picking these squares in turn, as White. */
function picking(fen: string, legal: Move[], squares: string) {
  const position = readFen(fen);
  const choices: Choices = { side: "white", position, routes: routesOf(legal) };
  const last = squares
    .split(" ")
    .reduce<Step>(
      (step, square) => pick(choices, step.kind === "enter" ? step.entry : null, square),
      { kind: "clear" },
    );
  return last.kind === "play" ? plays(last.route.listed) : last;
}

const plays = (move: Move) => ({ kind: "play", move });

describe("a piece that need not capture", () => {
  const [short, long, drop] = [
    { ...move("c3 e5"), captures: ["d4"] },
    { ...move("c3 e5 g7"), captures: ["d4", "f6"] },
    move("c3 c3 e5"),
  ];
  const after = (squares: string) => picking("W:WYc3:Bd4,f6", [short, long, drop], squares);

  test("it waits after a jump, stops if its square is picked again, and else goes on", () => {
    expect(after("c3 e5")).toEqual({ kind: "enter", entry: { path: ["c3", "e5"] } });
    expect([after("c3 e5 e5"), after("c3 e5 g7")]).toEqual([plays(short), plays(long)]);
  });

  test("picked twice, it is dropped where it could also jump", () => {
    expect(after("c3 c3 e5")).toEqual(plays(drop));
  });
});

describe("steps", () => {
  const step = move("c3 d4");
  const after = (squares: string) => picking("W:Wa1,c3:Bh8", [move("a1 b2"), step], squares);

  test("the piece and then its square make the move", () => {
    expect(after("c3 d4")).toEqual(plays(step));
  });

  test("a click on an empty square alone makes no step", () => {
    expect(after("d4")).toEqual({ kind: "clear" });
  });

  test("another piece replaces the one in hand, and the same piece is put back", () => {
    expect(after("c3 a1")).toEqual({ kind: "enter", entry: { path: ["a1"] } });
    expect(after("c3 c3")).toEqual({ kind: "clear" });
  });

  test("the opponent's pieces cannot be picked up", () => {
    expect(after("h8")).toEqual({ kind: "clear" });
  });

  test("a piece put on an opponent's is refused, so that the rule is named", () => {
    expect(after("c3 h8")).toEqual({ kind: "refuse", path: ["c3", "h8"] });
  });

  test("a square that no legal move reaches is refused with the path tried", () => {
    expect(after("c3 e5")).toEqual({ kind: "refuse", path: ["c3", "e5"] });
  });
});

describe("a capture of two pieces", () => {
  const capture = move("c3 e5 g7", "d4 f6");
  const after = (squares: string) => picking("W:Wc3:Bd4,f6", [capture], squares);

  test.each(["c3 e5 g7", "c3 g7", "g7"])("is played by picking %s", (squares) => {
    expect(after(squares)).toEqual(plays(capture));
  });

  test("is not played after its first hop", () => {
    expect(after("c3 e5")).toEqual({ kind: "enter", entry: { path: ["c3", "e5"] } });
  });

  test("offers its next hop and its last square", () => {
    expect(targets([capture], { path: ["c3"] })).toEqual({
      next: new Set(["e5"]),
      last: new Set(["g7"]),
    });
  });
});

describe("a ring capture", () => {
  const ring = {
    ...move("e1 c3 e5 g3 e1", "d2 d4 f4 f2"),
    routes: [move("e1 g3 e5 c3 e1", "f2 f4 d4 d2")],
  };

  test.each(["e1 e1", "e1 c3 e5 g3 e1", "e1 c3 e1", "e1 g3 e5 c3 e1"])(
    "is played by picking %s",
    (squares) => {
      expect(picking("W:We1:Bd2,d4,f4,f2", [ring], squares)).toEqual(plays(ring));
    },
  );
});

describe("two captures with the same ends", () => {
  const [left, right] = [move("4 27 38 15", "13 32 20"), move("4 31 42 15", "13 37 20")];
  const after = (squares: string) => picking("W:WK4:B13,20,32,37", [left, right], squares);

  test.each(["4 15", "15"])("are not chosen between by picking %s", (squares) => {
    expect(after(squares)).toEqual({ kind: "enter", entry: { path: ["4"], goal: "15" } });
  });

  test("are told apart by any square that only one lands on", () => {
    expect(after("4 15 31")).toEqual(plays(right));
    expect(after("4 15 38")).toEqual(plays(left));
    expect(after("4 31 15")).toEqual(plays(right));
  });
});

test("a last square that two pieces can reach plays neither", () => {
  const legal = [move("c3 e5", "d4"), move("g3 e5", "f4")];
  expect(picking("W:Wc3,g3:Bd4,f4", legal, "e5")).toEqual({ kind: "clear" });
});

test("a short capture is not hidden by a longer one with the same ends", () => {
  const [short, long] = [move("f8 b4", "c5"), move("f8 h6 f4 d6 b4", "g7 g5 e5 c5")];
  const after = (squares: string) => picking("W:WKf8:Bc5,e5,g5,g7", [short, long], squares);
  expect(after("f8 b4")).toEqual(plays(short));
  expect(after("f8 h6 b4")).toEqual(plays(long));
});

describe("a king that goes straight on", () => {
  const routes = ["d4", "e5", "f6"].map((landing) => move(`a1 ${landing} h8`, "b2 g7"));
  const capture = { ...move("a1 c3 h8", "b2 g7"), routes };
  const after = (squares: string) => picking("W:WKa1:Bb2,g7", [capture], squares);

  test.each(["c3", "d4", "e5", "f6"])("may pause on %s, between its victims", (square) => {
    expect(after(`a1 ${square}`)).toEqual({ kind: "enter", entry: { path: ["a1", square] } });
    expect(after(`a1 ${square} h8`)).toEqual(plays(capture));
  });

  test("is still played by its last square alone", () => {
    expect(after("h8")).toEqual(plays(capture));
  });
});
