import type { StepActions } from "../game/moves/StepButtons";
import type { BoardState } from "./model/boardState";
import type { Node } from "./model/tree";

/** Where the step buttons and the arrow keys lead from the position on the board. */
export function stepActionsFor(study: BoardState): StepActions {
  const [tree, node] = [study.tree.value, study.node.value];
  const parent = tree.parentOf(node);
  const siblings = tree.childrenOf(parent);
  const next = tree.childrenOf(node)[0];
  const to = (target: Node | undefined) => target && (() => study.show(target));
  return {
    first: to(parent && tree.root),
    previous: to(parent),
    next: to(next),
    last: to(next && tree.endFrom(next)),
    above: to(siblings[siblings.indexOf(node) - 1]),
    below: to(siblings[siblings.indexOf(node) + 1]),
  };
}
