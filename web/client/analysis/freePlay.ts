import { useEffect, useMemo, useState } from "preact/hooks";
import type { Problem } from "../api/problem";
import type { Move, Square } from "../api/types";
import { sideToMove } from "../board/model/position";
import { firstScene, nextScene, type Scene } from "../board/model/scene";
import { useStepKeys } from "../game/moves/StepButtons";
import { ruleAgainst } from "../local/analysis";
import { legalMoves } from "../local/moves";
import { useCachedRequest } from "./engine/cachedRequest";
import type { BoardState } from "./model/boardState";
import type { Node, Tree } from "./model/tree";
import { stepActionsFor } from "./navigation";

/** How long a position must stay on the board before its moves are asked for. */
const DELAY_MS = 40;

function sceneAt(tree: Tree, node: Node): Scene {
  const ply = tree.pathTo(node).length - 1;
  const parent = tree.parentOf(node);
  const scene = { ...firstScene(node.fen), ply };
  if (!parent || !node.move) return scene;
  return { ...scene, last: nextScene({ ...firstScene(parent.fen), ply: ply - 1 }, node.move).last };
}

/** Moving for either side on an analysis board, and stepping through its tree. */
export function useFreePlay(study: BoardState) {
  const variant = study.variant.id;
  const [tree, node] = [study.tree.value, study.node.value];
  const scene = useMemo(() => sceneAt(tree, node), [tree, node]);
  const steps = stepActionsFor(study);
  useStepKeys(steps);
  const legal = useCachedRequest(study.playable ? node.fen : undefined, DELAY_MS, () =>
    legalMoves(variant, node.fen),
  );

  const [refused, setRefused] = useState<{ node: Node; problem: Problem | undefined }>();
  useEffect(() => setRefused(undefined), [node]);
  const onRefused = (path: Square[]) =>
    void ruleAgainst({ variant, fen: node.fen, moves: [path] }).then((problem) =>
      setRefused({ node, problem }),
    );
  const onMove = (move: Move) => study.play(move, legal.value ?? []);
  const side = sideToMove(node.fen);

  return {
    scene,
    steps,
    legal,
    onMove,
    controls: side && legal.value ? { side, legal: legal.value, onMove, onRefused } : undefined,
    refusal: refused?.node === node ? refused.problem : undefined,
  };
}
