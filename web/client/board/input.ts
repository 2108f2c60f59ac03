import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Move, Side, Square } from "../api/types";
import { pick, type Entry } from "./entry";
import { endOf } from "./position";
import type { Scene } from "./scene";

/** What the board needs to let a player move. */
export interface Turn {
  side: Side;
  legal: Move[];
  onMove: (move: Move) => void;
  /** The player tried a path that is not among the legal moves. */
  onRefused: (path: Square[]) => void;
}

export interface Input {
  entry: Entry | null;
  /** Whether the entry's last hop was dragged, and so needs no animation. */
  dropped: boolean;
  /** Picks a square, and says whether the player now holds a piece there. */
  choose: (square: Square) => boolean;
  drop: (square: Square) => void;
  clear: () => void;
  /** If the player has just made a scene's last move, how much of it their hand has shown. */
  hopsMade: (scene: Scene) => number | undefined;
}

const IDLE = { entry: null, dropped: false };

/** The move being entered, by whichever means. It never outlives its position. */
export function useInput(scene: Scene, turn: Turn | undefined): Input {
  const [state, setState] = useState<Pick<Input, "entry" | "dropped">>(IDLE);
  const played = useRef<{ ply: number; hops: number }>();
  const entry = turn ? state.entry : null;
  const active = turn !== undefined;

  useLayoutEffect(() => setState(IDLE), [scene.ply, active]);

  function enter(next: Entry | null, dropped = false) {
    setState({ entry: next, dropped });
  }

  function take(square: Square, dropped: boolean): boolean {
    if (!turn) return false;
    const step = pick({ ...turn, position: scene.position }, entry, square);
    if (step.kind === "enter") {
      // A piece let go over another of one's own goes back, and is still the one in hand.
      if (dropped && step.entry.path.length === 1 && !step.entry.goal) return false;
      const samePath = step.entry.path === entry?.path;
      enter(step.entry, dropped || (samePath && state.dropped));
      return endOf(step.entry) === square;
    }
    enter(null);
    if (step.kind === "refuse") turn.onRefused(step.path);
    if (step.kind === "play") {
      const shown = dropped && endOf(step.move) === square ? step.move : entry;
      played.current = { ply: scene.ply + 1, hops: shown ? shown.path.length - 1 : 0 };
      turn.onMove(step.move);
    }
    return false;
  }

  const hopsMade = useCallback(({ ply }: Scene) => {
    const hops = played.current?.ply === ply ? played.current.hops : undefined;
    played.current = undefined;
    return hops;
  }, []);

  return {
    entry,
    dropped: state.dropped,
    choose: (square) => take(square, false),
    drop: (square) => void take(square, true),
    clear: () => enter(null),
    hopsMade,
  };
}
