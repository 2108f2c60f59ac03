import type { Move, Side, Square } from "./types";

export interface Piece {
  side: Side;
  kind: "man" | "king" | "biy";
}

export type Position = ReadonlyMap<Square, Piece>;

/** The sides by their letters in FEN, in the order in which FEN lists them. */
export const SIDES: Record<string, Side> = { W: "white", R: "red", B: "black" };

/** What stands before a piece's square in FEN. */
export const LETTERS = { man: "", king: "K", biy: "Y" };

/** Splits an entry of FEN, such as `Kc3`, into its kind and the rest. */
export function readEntry(entry: string): [kind: Piece["kind"], square: string] {
  const kind = (["king", "biy"] as const).find((each) => entry.startsWith(LETTERS[each])) ?? "man";
  return [kind, entry.slice(LETTERS[kind].length)];
}

/** Reads FEN as the server writes it, which is without ranges: `W:Wa1,Kc3:Bb6`. */
export function readFen(fen: string): Position {
  const position = new Map<Square, Piece>();
  for (const group of fen.split(":").slice(1)) {
    const side = SIDES[group.charAt(0)];
    if (!side) continue;
    for (const entry of group.slice(1).split(",").filter(Boolean)) {
      const [kind, square] = readEntry(entry);
      position.set(square, { side, kind });
    }
  }
  return position;
}

export function sideToMove(fen: string): Side | undefined {
  return SIDES[fen.charAt(0)];
}

export const startOf = ({ path }: { path: Square[] }): Square => path[0] ?? "";
export const endOf = ({ path }: { path: Square[] }): Square => path.at(-1) ?? "";
export const samePath = (a: Square[], b: Square[] = []): boolean => a.join() === b.join();

/** Applies a move that the server has described, without checking that it is legal. */
export function afterMove(position: Position, move: Move): Position {
  const piece = position.get(startOf(move));
  const next = new Map(position);
  for (const square of [startOf(move), ...move.captures]) next.delete(square);
  if (piece) next.set(endOf(move), move.crowns ? { ...piece, kind: "king" } : piece);
  return next;
}

/** The same for any order of the pieces in a FEN. */
export function positionKey(turn: Side | undefined, position: Position): string {
  return [turn, ...[...position].map((entry) => JSON.stringify(entry)).sort()].join();
}
