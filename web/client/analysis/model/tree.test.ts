import { expect, test } from "vitest";
import type { Side } from "../../api/types";
import { move, russian } from "../../fixtures/games";
import { exportNodes, nodesOf, rootAt, Tree, type Node } from "./tree";

/** Plays each line from the start. The tree judges nothing, so a FEN needs only its turn. */
function treeOf(...lines: string[]): Tree {
  let tree = new Tree(russian, [rootAt(russian.start)]);
  for (const line of lines) {
    let node = tree.root;
    for (const path of line.split(" ")) {
      const fen = node.fen.startsWith("W") ? "B:W:B" : "W:W:B";
      [tree, node] = tree.play(node, { ...move(path.replace("-", " ")), fen }, []);
    }
  }
  return tree;
}

/** A line of the tree, with each variation in brackets after the move that it replaces. */
function written(tree: Tree, first: Node): string {
  const words = tree
    .lineFrom(first)
    .flatMap((node) => [
      node.notation,
      ...tree.variationsAfter(node).map((other) => `(${written(tree, other)})`),
    ]);
  return words.join(" ").trim();
}

const movetext = (tree: Tree) => written(tree, tree.root);
const named = (tree: Tree, name: string): Node =>
  tree.nodes.find(({ notation }) => notation === name) ?? tree.root;

const TREE = treeOf("c3-d4 f6-e5 g3-h4", "c3-d4 b6-a5 d4-c5", "c3-d4 b6-a5 e3-f4", "a3-b4");

test("a move that is there already is followed, and another begins a variation", () => {
  expect(movetext(TREE)).toBe("c3-d4 (a3-b4) f6-e5 (b6-a5 d4-c5 (e3-f4)) g3-h4");
});

test("a deleted move takes what follows with it, and its variation takes its place", () => {
  expect(movetext(TREE.without(named(TREE, "b6-a5")))).toBe("c3-d4 (a3-b4) f6-e5 g3-h4");
  expect(movetext(TREE.without(named(TREE, "f6-e5")))).toBe("c3-d4 (a3-b4) b6-a5 d4-c5 (e3-f4)");
});

test("the main line can be made to run through any move, and nothing is lost", () => {
  expect(movetext(TREE.promoted(named(TREE, "e3-f4")))).toBe(
    "c3-d4 (a3-b4) b6-a5 (f6-e5 g3-h4) e3-f4 (d4-c5)",
  );
});

test("an exported tree has parents before children and the main line first, and reads back", () => {
  const tree = TREE.promoted(named(TREE, "e3-f4")).without(named(TREE, "a3-b4"));
  const nodes = exportNodes(tree);
  expect(nodes.map(({ notation, parent, main_line }) => [notation, parent, main_line])).toEqual([
    ["", null, true],
    ["c3-d4", 0, true],
    ["b6-a5", 1, true],
    ["f6-e5", 1, false],
    ["e3-f4", 2, true],
    ["d4-c5", 2, false],
    ["g3-h4", 3, false],
  ]);
  expect(movetext(new Tree(russian, nodesOf({ nodes })))).toBe(movetext(tree));
});

test("a capture is written in full only where another has the same ends", () => {
  const legal = [move("c3 e5 c7", "d4 d6"), move("c3 a5 c7", "b4 b6"), move("c3 e5 g7", "d4 f6")];
  const tree = treeOf();
  const notations = legal.map(
    (each) => tree.play(tree.root, { ...each, fen: "B:W:B" }, legal)[1].notation,
  );
  expect(notations).toEqual(["c3:e5:c7", "c3:a5:c7", "c3:g7"]);
});

test("the engine is asked from the last set-up, unless that is a third side's withdrawal", () => {
  const nodes = [
    rootAt("W:Wc3:Bf6"),
    { ...rootAt("B:Wd4:Bf6"), id: 1, parent: 0, move: move("c3 d4") },
    { ...rootAt("W:Wd4:B"), id: 2, parent: 1 },
  ];
  const asked = (sides: Side[]) => {
    const tree = new Tree({ ...russian, sides }, nodes);
    return tree.sequenceTo(tree.endFrom(tree.root));
  };
  expect(asked(["white", "black"])).toEqual({ variant: "russian", fen: "W:Wd4:B", moves: [] });
  expect(asked(["white", "red", "black"])).toMatchObject({
    fen: "W:Wc3:Bf6",
    withdrawals: [{ side: "black", plies: 1 }],
  });
  const three = new Tree({ ...russian, sides: ["white", "red", "black"] }, nodes);
  expect(three.labelAt(three.endFrom(three.root))).toBe("2.");
});
