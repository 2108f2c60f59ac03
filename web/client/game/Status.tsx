import { Hourglass } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Scene } from "../board/scene";
import { t } from "../text";
import { drawCountOf, promptOf, type Situation } from "./prompt";
import { verdictOf } from "./verdict";

/** Whose move it is and what to do, or how the game ended. */
export function Status({ situation }: { situation: Situation }) {
  const { game, side } = situation;
  const verdict = game.outcome && verdictOf(game, game.outcome, side);
  const { tone, headline, advice } = verdict
    ? { tone: verdict.result, headline: verdict.headline, advice: verdict.reason }
    : promptOf(situation);
  const drawCount = !verdict && drawCountOf(game);

  return (
    <div class="status" data-tone={tone} data-over={Boolean(verdict)} role="status">
      <p class="status__headline">{headline}</p>
      {advice && <p>{advice}</p>}
      {drawCount && (
        <p class="status__draw">
          <Hourglass size={14} aria-hidden />
          {drawCount}
        </p>
      )}
    </div>
  );
}

const KEPT = 4;

/** Reads each move out. A log, so that a quick reply is read after the move that it answers. */
export function Announcer({ scene: { ply, last } }: { scene: Scene }) {
  const [lines, setLines] = useState<{ key: number; text: string }[]>([]);
  const spokenPly = useRef(ply);

  useLayoutEffect(() => {
    if (spokenPly.current === ply) return;
    spokenPly.current = ply;
    const text = last?.mover ? t.moves.spoken(last.mover.side, last.move) : t.moves.first;
    setLines((old) => [...old.slice(1 - KEPT), { key: (old.at(-1)?.key ?? 0) + 1, text }]);
  }, [ply, last]);

  return (
    <div class="unseen" role="log" aria-label={t.moves.announcements}>
      {lines.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
