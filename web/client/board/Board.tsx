import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Side, Variant } from "../api/types";
import { t } from "../text";
import { Cells, Coordinates } from "./Cells";
import { useDrag } from "./drag";
import { layOut, viewBox } from "./geometry";
import type { Entry } from "./entry";
import { guideFor } from "./guide";
import { useInput, type Turn } from "./input";
import { Marks } from "./Marks";
import { Pieces } from "./Pieces";
import { usePlayback } from "./playback";
import type { Scene } from "./scene";
import { Squares } from "./Squares";

interface Props {
  variant: Variant;
  scene: Scene;
  bottom: Side;
  /** Present when the player may move in this scene. */
  turn?: Turn;
  /** Let each move finish before showing the next: right in a live game, wrong in a replay. */
  paced: boolean;
  /** Told of the move being entered, so that the page can say what to do next. */
  onEntry?: (entry: Entry | null) => void;
}

/** The board of any variant. It holds no rules, and offers only the moves that it is given. */
export function Board({ variant, scene, bottom, turn, paced, onEntry }: Props) {
  const geometry = useMemo(() => layOut(variant.board, bottom), [variant, bottom]);
  const input = useInput(scene, turn);
  const playback = usePlayback(scene, paced, input.hopsMade);
  const { held, handlers } = useDrag(geometry, input);

  // Until playback catches up, the turn belongs to a position that is not on screen yet.
  const current = playback.scene.ply === scene.ply;
  const entry = current ? input.entry : null;
  const guide = guideFor(current && turn ? turn.legal : [], entry);
  useLayoutEffect(() => onEntry?.(entry), [entry, onEntry]);

  return (
    <svg
      class="board board--live"
      viewBox={viewBox(geometry)}
      role="group"
      aria-label={t.board.help}
      {...handlers}
    >
      <g aria-hidden="true">
        <Cells geometry={geometry} />
        <Marks
          geometry={geometry}
          lastMove={playback.scene.last?.move}
          entry={entry}
          guide={guide}
        />
        <Coordinates geometry={geometry} />
        <Pieces
          geometry={geometry}
          playback={playback}
          entry={entry}
          dropped={input.dropped}
          jumped={guide.jumped}
          held={held}
        />
      </g>
      <Squares geometry={geometry} position={playback.scene.position} guide={guide} input={input} />
    </svg>
  );
}
