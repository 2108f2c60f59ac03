import { useLayoutEffect, useRef } from "preact/hooks";
import type { Variant } from "../api/types";
import { settings } from "../settings/settings";
import { notationOf } from "../settings/writing";
import { t } from "../text";
import { scoreSheet, writeMove } from "./notation";
import { stepsOf, type Review } from "./review";
import { Steps } from "./Steps";

interface Props {
  variant: Variant;
  startFen: string;
  review: Review;
  urged?: "next" | "last";
  onFlip: () => void;
}

export function MoveList({ variant, startFen, review, urged = "last", onFlip }: Props) {
  const { scenes, scene, show } = review;
  const rows = scoreSheet(variant, startFen, scenes.length - 1);
  const listed = settings.value.show_history;
  const notation = notationOf(variant);
  const list = useRef<HTMLOListElement>(null);

  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    // It fires once on observing, too. `scrollIntoView` would also scroll whatever holds the list.
    const observer = new ResizeObserver(() => {
      const shown = element.querySelector<HTMLElement>("[aria-current=true]");
      const middle = shown ? shown.offsetTop + shown.offsetHeight / 2 : 0;
      element.scrollTo({ top: middle - element.clientHeight / 2 });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [scene.ply, listed]);

  function cell(ply: number | null) {
    const move = ply === null ? undefined : scenes[ply]?.last?.move;
    if (ply === null || !move)
      return (
        <span key="skipped" class="move">
          …
        </span>
      );
    return (
      <button
        key={ply}
        type="button"
        class="move"
        aria-current={ply === scene.ply}
        // One tab stop for the whole list; the arrow keys do the rest.
        tabindex={ply === Math.max(1, scene.ply) ? 0 : -1}
        onClick={() => show(ply)}
      >
        {writeMove(move, notation)}
      </button>
    );
  }

  return (
    <section class="moves" data-listed={listed} aria-label={t.moves.label}>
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
      <Steps steps={stepsOf(review)} urged={urged} onFlip={onFlip} />
    </section>
  );
}
