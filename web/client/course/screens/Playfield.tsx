import { useState } from "preact/hooks";
import { Board } from "../../board/Board";
import type { Entry } from "../../board/entry";
import type { Hand } from "../../board/input";
import { samePath } from "../../board/position";
import type { Stage } from "../play/stage";
import { Overlay } from "./Overlay";
import { TapBoard } from "./TapBoard";

export function Playfield({ stage, tapping }: { stage: Stage; tapping: boolean }) {
  const { variant, side, geometry } = stage.seat;
  const view = stage.view.value;
  const [entry, setEntry] = useState<Entry | null>(null);
  const hand: Hand = {
    side,
    legal: view.legal,
    onMove({ path }) {
      const move = view.legal.find((legal) => samePath(legal.path, path));
      if (move) stage.answer({ kind: "move", move });
    },
    onRefused: () => stage.answer({ kind: "refused" }),
  };

  return (
    <>
      {tapping ? (
        <TapBoard
          geometry={geometry}
          position={view.scene.position}
          onTap={(square) => stage.answer({ kind: "tap", square })}
        />
      ) : (
        <Board
          variant={variant}
          scene={view.scene}
          bottom={side}
          hand={view.awaits === "move" ? hand : undefined}

          paced
          onEntry={setEntry}
        />
      )}
      <Overlay geometry={geometry} view={view} entry={entry} />
    </>
  );
}
