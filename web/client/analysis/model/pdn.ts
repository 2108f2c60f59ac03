// A tree as PDN 3.0. The server reads PDN, and `analysis.spec.ts` has it read this back.
import { lookUp } from "../../text/lookup";
import { commentsOf, type Node, type Tree } from "./tree";

const WIDTH = 80;
const ROSTER = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];

/** What other programs know a variant by. The rest go by their id, in a `Variant` tag. */
const GAME_TYPES = {
  international: "20,W,10,10,N2,0",
  english: "21,B,8,8,N1,0",
  italian: "22,W,8,8,N2,1",
  pool: "23,B,8,8,N1,0",
  spanish: "24,W,8,8,N1,1",
  russian: "25,W,8,8,A0,0",
  brazilian: "26,W,8,8,A0,0",
  canadian: "27,W,12,12,N2,0",
  portuguese: "28,W,8,8,N1,1",
  czech: "29,W,8,8,A0,0",
  turkish: "30,W,8,8,A0,0",
  frisian: "40,W,10,10,N2,0",
};

/** The variants whose captures PDN writes with a colon. The screen has signs of its own. */
const WITH_COLON = ["russian", "giveaway", "diagonal"];

const braced = (comment: string) => `{${comment.replace(/\s+/g, " ")}}`;

function header({ variant, root }: Tree, tags: Record<string, string>): string[] {
  const rank = (name: string) => (ROSTER.includes(name) ? ROSTER.indexOf(name) : ROSTER.length);
  const given = Object.entries(tags).sort(([a], [b]) => rank(a) - rank(b));
  const type = lookUp(GAME_TYPES, variant.id);
  given.push(type ? ["GameType", type] : ["Variant", variant.id]);
  if (root.fen !== variant.start) given.push(["FEN", root.fen]);
  // Readers that know no escapes would take a final backslash for one.
  const quote = (value: string) => value.replace(/["\\]/g, "\\$&").replace(/\\$/, "\\ ");
  return given.map(([name, value]) => `[${name} "${quote(value)}"]`);
}

/** The words of a line, each of which stays on one row. */
function words(tree: Tree, first: Node): string[] {
  const sign = WITH_COLON.includes(tree.variant.id) ? ":" : "x";
  let interrupted = true;
  return tree.lineFrom(first).flatMap((node) => {
    const parent = tree.parentOf(node);
    const { before, after } = commentsOf(node);
    const notes = [
      ...node.glyphs.map((glyph) => `$${glyph}`),
      ...after.map(braced),
      ...tree.variationsAfter(node).flatMap((other) => bracketed(words(tree, other))),
    ];
    if (!parent) return notes;
    const numbered = interrupted || before.length > 0 || tree.seatAt(parent) === 0;
    interrupted = notes.length > 0 || !node.move;
    const label = numbered ? `${tree.labelAt(parent)} ` : "";
    const move = node.move ? label + node.notation.replace(/[x:]/g, sign) : `/FEN "${node.fen}"/`;
    return [...before.map(braced), move, ...notes];
  });
}

const bracketed = (line: string[]) =>
  line.map((word, at) => `${at === 0 ? "(" : ""}${word}${at === line.length - 1 ? ")" : ""}`);

export function writePdn(tree: Tree, tags: Record<string, string>): string {
  const rows: string[] = [];
  for (const word of [...words(tree, tree.root), "*"]) {
    const row = rows.at(-1);
    if (row && row.length + word.length < WIDTH) rows[rows.length - 1] = `${row} ${word}`;
    else rows.push(word);
  }
  return [...header(tree, tags), "", ...rows, ""].join("\n");
}
