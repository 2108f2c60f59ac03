// Answers such as the server gives, for the unit tests.
import type { Cell, Game, Move, Side, Variant } from "../api/types";

/** `move("c3 e5 g7", "d4 f6")` */
export function move(path: string, captures = ""): Move {
  return { path: path.split(" "), captures: captures.split(" ").filter(Boolean) };
}

const cells = Array.from({ length: 64 }, (_, index): Cell => {
  const [column, row] = [index % 8, Math.floor(index / 8)];
  const place = { x: column + 0.5, y: row + 0.5, shape: "square" } as const;
  return (column + row) % 2 === 1
    ? { ...place, shade: "dark", name: `${"abcdefgh".charAt(column)}${8 - row}` }
    : { ...place, shade: "light" };
});

export const russian: Variant = {
  id: "russian",
  name: "Russian",
  summary: "",
  sides: ["white", "black"],
  start: "W:Wa1,c3:Bf6,h8",
  has_draw_rules_choice: false,
  ratable: true,
  built_in: true,
  notation: { capture_sign: ":", every_landing: true },
  board: { width: 8, height: 8, numbered: false, rotation: { white: 0, black: 180 }, cells },
};

export function game(fields: Partial<Game> = {}): Game {
  return {
    id: "g",
    variant: russian.id,
    seq: 1,
    revision: 0,
    turn: "white",
    fen: russian.start,
    start_fen: russian.start,
    seats: [
      { side: "white", user: { id: "ann", name: "Ann", registered: true } },
      { side: "black", user: { id: "bob", name: "Bob", registered: true } },
    ],
    moves: [],
    legal: [move("c3 d4")],
    outcome: null,
    rated: false,
    unrated_reason: "choice",
    redoable_plies: 0,
    draw_rules: "house",
    created_at: "2026-01-01T00:00:00Z",
    draw_offers: [],
    out: [],
    nearest_draw: null,
    clock: null,
    clocks: null,
    ...fields,
  };
}

/** A game of three people, of whom these sides gave up before the first move. */
export function gameOfThree(gone: Side[], fields: Partial<Game> = {}): Game {
  return game({
    seats: ["white", "red", "black"].map((side) => ({
      side,
      user: { id: side, name: side, registered: true },
    })),
    out: gone.map((side) => ({ side, plies: 0, reason: "resignation" })),
    ...fields,
  });
}
