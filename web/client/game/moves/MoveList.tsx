import { useLayoutEffect, useRef } from "preact/hooks";
import type { Out, Variant } from "../../api/types";
import { PieceIcon } from "../../board/drawing/PieceArt";
import { scrollToCurrent } from "../../browser/scroll";
import { t } from "../../text";
import { settings } from "../../user/settings";
import { MoveText } from "./MoveText";
import { scoreSheet } from "./notation";
import { stepsOf, type Replay } from "./replay";
import { StepButtons } from "./StepButtons";

interface Props {
  variant: Variant;
  startFen: string;
  out?: Out[];
  replay: Replay;
  highlighted?: "next" | "last";
  onFlip: () => void;
}

export function MoveList({ variant, startFen, out, replay, highlighted = "last", onFlip }: Props) {
  const { scenes, scene, show } = replay;
  const rows = scoreSheet(variant, startFen, scenes.length - 1, out);
  const { sides } = variant;
  const listed = settings.value.show_history;
  const list = useRef<HTMLOListElement>(null);

  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    // The observer also fires once when it starts.
    const observer = new ResizeObserver(() => scrollToCurrent(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [scene.ply, listed]);

  function cell(ply: number | null, column: number) {
    const last = ply === null ? undefined : scenes[ply]?.last;
    if (ply === null || !last)
      return (
        <span key={`skipped ${column}`} class="move">
          …
        </span>
      );
    return (
      <button
        key={ply}
        type="button"
        class="move"
        aria-current={ply === scene.ply}
        // The whole list is one tab stop, and the arrow keys move within it.
        tabindex={ply === Math.max(1, scene.ply) ? 0 : -1}
        onClick={() => show(ply)}
      >
        <MoveText variant={variant} last={last} />
      </button>
    );
  }

  return (
    <section
      class="moves"
      data-listed={listed}
      data-columns={sides.length}
      aria-label={t.moves.label}
    >
      {listed && rows.length > 0 && sides.length > 2 && (
        <div class="moves__sides" aria-hidden="true">
          <span />
          {sides.map((side) => (
            <span key={side}>
              <PieceIcon piece={{ side, kind: "man" }} sides={sides.length} />
              {t.side(side)}
            </span>
          ))}
        </div>
      )}
      {!listed ? null : rows.length === 0 ? (
        <p class="moves__none">{t.moves.none}</p>
      ) : (
        <ol ref={list} class="moves__list">
          {rows.map((row, index) => (
            <li key={index}>
              <span class="moves__number">{index + 1}</span>
              {row.map(cell)}
            </li>
          ))}
        </ol>
      )}
      <StepButtons steps={stepsOf(replay)} highlighted={highlighted} onFlip={onFlip} />
    </section>
  );
}
