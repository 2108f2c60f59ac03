import { lookUp } from "../../text/lookup";
import { layOut } from "./geometry";
import { LETTERS, readEntry, SIDES, type Piece, type Position } from "./position";
import type { Side, Square, Variant } from "./types";

/** A position as somebody has laid it out. Only the server knows if a game can start from it. */
export interface Setup {
  turn: Side;
  position: Position;
}

interface Fault {
  fault: "form" | "square" | "twice";
  /** The part of the text that is wrong. */
  at: string;
}

const inReadingOrder = (variant: Variant) => [...layOut(variant.board, "white").squares.keys()];

/** The squares of `c3`, `07` or `31-35`. Numbers also serve on a lettered board of one colour. */
function squaresOf(entry: string, variant: Variant, all: Square[]): (Square | undefined)[] {
  const range = /^(\d{1,3})(?:-(\d{1,3}))?$/.exec(entry);
  if (!range) return [all.find((square) => square === entry)];
  const [first, last] = [Number(range[1]), Number(range[2] ?? range[1])];
  const { numbered, cells } = variant.board;
  if (last < first || (!numbered && all.length === cells.length)) return [undefined];
  const numbers = Array.from({ length: last - first + 1 }, (_, step) => first + step);
  return numbers.map((n) => (numbered ? all.find((square) => square === String(n)) : all[n - 1]));
}

/** Reads FEN as people paste it: with ranges, spaces, move counters and a final dot. */
export function readSetup(text: string, variant: Variant): Setup | Fault {
  const [letter = "", ...groups] = text.replace(/\s|\.\s*$/g, "").split(":");
  const turn = lookUp(SIDES, letter);
  if (!turn || groups.length === 0) return { fault: "form", at: letter };

  const all = inReadingOrder(variant);
  const position = new Map<Square, Piece>();
  for (const group of groups.filter((each) => !/^[HF]\d+$/.test(each))) {
    const side = lookUp(SIDES, group.charAt(0));
    if (!side) return { fault: "form", at: group };
    for (const entry of group.slice(1).split(",").filter(Boolean)) {
      const [kind, name] = readEntry(entry);
      for (const square of squaresOf(name.toLowerCase(), variant, all)) {
        if (!square) return { fault: "square", at: entry };
        if (position.has(square)) return { fault: "twice", at: square };
        position.set(square, { side, kind });
      }
    }
  }
  return { turn, position };
}

export function writeSetup({ turn, position }: Setup, variant: Variant): string {
  const letterOf = (side: Side) =>
    Object.keys(SIDES).find((letter) => SIDES[letter] === side) ?? "";
  const pieces = [...position].sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
  const groups = Object.values(SIDES)
    .filter((side) => variant.sides.includes(side))
    .map((side) => {
      const own = pieces.filter(([, piece]) => piece.side === side);
      return letterOf(side) + own.map(([square, { kind }]) => LETTERS[kind] + square).join();
    });
  return [letterOf(turn), ...groups].join(":");
}
