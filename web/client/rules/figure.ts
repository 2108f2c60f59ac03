import type { Move, Side, Square, Variant } from "../api/types";
import { layOut } from "../board/model/geometry";
import { LETTERS, readEntry, SIDES } from "../board/model/position";
import { lookUp } from "../text/lookup";
import type { Example } from "./passages/example";

/** An example in one variant's own names: everything that a diagram claims. */
export interface Figure extends Pick<Example, "partial" | "winner" | "drawIn"> {
  fen: string;
  legal: Move[];
  refused?: { path: Square[]; code: string };
}

/** A file and a rank, counted from the lower left corner as White sees it. */
type Coordinates = [file: number, rank: number];

const EXAMPLE_SIZE = 8;
const A = "a".charCodeAt(0);

const spotOf = (name: string): Coordinates => [name.charCodeAt(0) - A, Number(name.slice(1)) - 1];
const spotsOf = (move: string) => (move.match(/[a-z]\d+/g) ?? []).map(spotOf);
const words = (list = "") => list.split(" ").filter(Boolean);

/** Names the variant's square at a spot of an example, if a piece can stand there. */
function squareNamer(
  { board }: Variant,
  at: Example["at"],
): (spot: Coordinates) => Square | undefined {
  const { squares } = layOut(board, "white");
  if (at === "as named") {
    return ([file, rank]) => squares.get(`${String.fromCharCode(A + file)}${rank + 1}`)?.name;
  }
  const names = new Map<string, Square>();
  for (const { x, y, name } of squares.values()) {
    names.set([Math.floor(x), Math.floor(board.height - y)].join(), name);
  }
  if (at === "whole board") return (spot) => names.get(spot.join());
  const mirrored = !names.has("0,0");
  const spare = board.height - EXAMPLE_SIZE;
  // Both shifts are even or both odd, which keeps every piece on its colour.
  const shifts: Record<string, Coordinates> = {
    middle: [spare / 2, spare / 2],
    corner: [0, 0],
    "far row": [2 * Math.floor(spare / 4), spare],
  };
  const [right, up] = shifts[at ?? "middle"] ?? [0, 0];
  return ([file, rank]) =>
    names.get([mirrored ? board.width - 1 - file - right : file + right, rank + up].join());
}

/** The spots after `from` in the direction of `to`, as many as asked for or else up to `to`. */
function line([file, rank]: Coordinates, to: Coordinates, length?: number): Coordinates[] {
  const [across, up] = [to[0] - file, to[1] - rank];
  return Array.from({ length: length ?? Math.max(Math.abs(across), Math.abs(up)) }, (_, index) => [
    file + Math.sign(across) * (index + 1),
    rank + Math.sign(up) * (index + 1),
  ]);
}

export function figureOf(variant: Variant, example: Example): Figure {
  const nameOf = squareNamer(variant, example.at);
  const named = (spots: Coordinates[]) => spots.flatMap((spot) => nameOf(spot) ?? []);
  const turn: Side = example.turn ?? "white";
  const armies = Object.entries(SIDES)
    .filter(([, side]) => variant.sides.includes(side))
    .map(([letter, side]) => {
      const { white, red, black } = example;
      return { letter, moves: side === turn, pieces: lookUp({ white, red, black }, side) ?? "" };
    });
  const enemies = armies.flatMap(({ moves, pieces }) => (moves ? [] : named(spotsOf(pieces))));

  const group = (pieces: string) =>
    words(pieces)
      .map((piece) => LETTERS[readEntry(piece)[0]] + named(spotsOf(piece)).join())
      .join();

  function movesOf(written: string): Move[] {
    const spots = spotsOf(written);
    const hops = spots.slice(1).map((to, index) => line(spots[index] ?? to, to));
    const crossed = written.includes(":") ? named(hops.flat()) : [];
    const captures = [...new Set(crossed.filter((square) => enemies.includes(square)))];
    const path = named(spots);

    const [from, to] = spots.slice(-2);
    const ray = from && to && written.includes("+") ? line(from, to, variant.board.height) : [];
    // On a whole board a line has no gaps, though it may pass light squares.
    const gap = example.at === "as named" ? ray.findIndex((spot) => !nameOf(spot)) : -1;
    const further = named(ray.slice(hops.at(-1)?.length, gap < 0 ? undefined : gap));
    return [path, ...further.map((end) => [...path.slice(0, -1), end])].map((path) => ({
      path,
      captures,
      crowns: written.endsWith("=K"),
    }));
  }

  const { partial, winner, drawIn, refused } = example;
  return {
    fen: [
      armies.find(({ moves }) => moves)?.letter,
      ...armies.map(({ letter, pieces }) => letter + group(pieces)),
    ].join(":"),
    legal: words(example.legal).flatMap(movesOf),
    refused: refused && { path: named(spotsOf(refused[0])), code: refused[1] },
    partial,
    winner,
    drawIn,
  };
}
