// Moves as the analysis board shows them.
import type { Move, Variant } from "../api/types";
import { afterMove, readFen, startOf } from "../board/position";
import { writeMove } from "../game/notation";
import { notationOf } from "../settings/writing";
import type { Node, Tree } from "./tree";

/** PDN's first numeric annotations, from `$1`. */
const GLYPHS = ["!", "?", "!!", "??", "!?", "?!"];

export const written = (move: Move, variant: Variant) => writeMove(move, notationOf(variant));

/** The annotator's opinion of a move, such as `!?`. */
export const markOf = ({ notation, glyphs }: Node): string =>
  /[!?]+/.exec(notation)?.[0] ?? glyphs.map((glyph) => GLYPHS[glyph - 1] ?? "").join("");

/** Without the commands for programs, such as clocks. */
export const commentOf = ({ comments }: Node): string =>
  comments
    .join(" ")
    .replace(/\[%[^\]]*\]/g, "")
    .trim();

/** `7... c3-d4` */
export function numbered(tree: Tree, node: Node): string {
  const parent = tree.parentOf(node);
  return parent && node.move ? `${tree.labelAt(parent)} ${written(node.move, tree.variant)}` : "";
}

/** Moves that are not in the tree, numbered on from one of its positions. */
export function writeLine(tree: Tree, from: Node, moves: Move[]): string {
  let [position, seat, number] = [readFen(from.fen), tree.seatAt(from), tree.numberAt(from)];
  const words = moves.map((move, ply) => {
    const [text, mover] = [written(move, tree.variant), position.get(startOf(move))?.side];
    const newRound = ply > 0 && tree.seatOf(mover) <= seat;
    [position, seat] = [afterMove(position, move), tree.seatOf(mover)];
    if (ply === 0) return `${tree.labelAt(from)} ${text}`;
    return newRound ? `${++number}. ${text}` : text;
  });
  return words.join(" ");
}
