import { useMemo, useState } from "preact/hooks";
import type { Game, Move, Out } from "../../api/types";
import { firstScene, scenesOf, type Scene } from "../../board/model/scene";
import { useStepKeys, type StepActions } from "./StepButtons";

export interface Replay {
  scenes: Scene[];
  /** The scene that the board shows. */
  scene: Scene;
  /** Whether that is the latest, in which case the board follows the game. */
  live: boolean;
  show: (ply: number) => void;
}

/** Stepping through a game, by the move list or by the arrow keys. */
export function useReplay(
  { start_fen, moves, out }: Pick<Game, "start_fen" | "moves"> & { out?: Out[] },
  pending: Move | null,
): Replay {
  const scenes = useMemo(
    () => scenesOf(start_fen, pending ? [...moves, pending] : moves, out),
    [start_fen, moves, pending, out],
  );
  const latest = scenes.length - 1;
  const [chosen, choose] = useState<number | null>(null);
  const ply = Math.min(chosen ?? latest, latest);
  // A takeback may leave the chosen ply in the future, where a later move must not find it.
  if (chosen !== null && chosen >= latest) choose(null);
  const show = (wanted: number) => choose(wanted >= latest ? null : Math.max(0, wanted));

  const replay = {
    scenes,
    scene: scenes[ply] ?? firstScene(start_fen),
    live: ply === latest,
    show,
  };
  useStepKeys(stepsOf(replay));
  return replay;
}

export function stepsOf({ scene: { ply }, live, show }: Replay): StepActions {
  return {
    ...(ply > 0 && { first: () => show(0), previous: () => show(ply - 1) }),
    ...(!live && { next: () => show(ply + 1), last: () => show(Infinity) }),
  };
}
