import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Game, Move } from "../api/types";
import { firstScene, replay, type Scene } from "../board/scene";

export interface Review {
  scenes: Scene[];
  /** The one on the board. */
  scene: Scene;
  /** Whether that is the latest, in which case the board follows the game. */
  live: boolean;
  show: (ply: number) => void;
}

/** Stepping through a game, by the move list or by the arrow keys. */
export function useReview({ start_fen, moves }: Game, pending: Move | null): Review {
  const scenes = useMemo(
    () => replay(start_fen, pending ? [...moves, pending] : moves),
    [start_fen, moves, pending],
  );
  const latest = scenes.length - 1;
  const [chosen, choose] = useState<number | null>(null);
  const ply = Math.min(chosen ?? latest, latest);
  // A takeback may leave the chosen ply in the future, where a later move must not find it.
  if (chosen !== null && chosen >= latest) choose(null);
  const show = (wanted: number) => choose(wanted >= latest ? null : Math.max(0, wanted));

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const busy =
        event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
      if (busy || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      const wanted = { ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: latest }[event.key];
      if (wanted === undefined) return;
      event.preventDefault();
      show(wanted);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  return { scenes, scene: scenes[ply] ?? firstScene(start_fen), live: ply === latest, show };
}
