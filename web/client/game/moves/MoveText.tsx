import { useCallback } from "preact/hooks";
import type { Move, Variant } from "../../api/types";
import { writeSetup } from "../../board/model/fen";
import type { Scene } from "../../board/model/scene";
import { useResource } from "../../ui/hooks/resource";
import { notationOf } from "../../user/notation";
import { legalMovesAt } from "./legalMovesCache";
import { hasUniqueEnds, writeMove } from "./notation";

/**
 * A capture of several pieces. It is written in full if another had the same ends, or if that is
 * unknown.
 */
function LongCapture({ variant, fen, move }: { variant: Variant; fen: string; move: Move }) {
  const { value: legal, problem } = useResource(
    useCallback(() => legalMovesAt(variant, fen), [variant, fen]),
  );
  const every_landing = legal ? !hasUniqueEnds(move, legal) : Boolean(problem);
  return <>{writeMove(move, { ...notationOf(variant), every_landing })}</>;
}

/** A move that was played, written so that it cannot be taken for another. */
export function MoveText({
  variant,
  last,
}: {
  variant: Variant;
  last: NonNullable<Scene["last"]>;
}) {
  const { move, mover, before } = last;
  const notation = notationOf(variant);
  if (notation.every_landing || move.path.length < 3 || !mover) {
    return <>{writeMove(move, notation)}</>;
  }
  const fen = writeSetup({ turn: mover.side, position: before.position }, variant);
  return <LongCapture variant={variant} fen={fen} move={move} />;
}
