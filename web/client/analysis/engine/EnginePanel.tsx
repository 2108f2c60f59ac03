import type { Move, Schema } from "../../api/types";
import { PieceIcon } from "../../board/drawing/PieceArt";
import { sideToMove } from "../../board/model/position";
import { stored } from "../../browser/stored";
import { Switch } from "../../ui/forms/Switch";
import type { Resource } from "../../ui/hooks/resource";
import { LineText } from "../LineText";
import { writeLine } from "../model/formatting";
import type { Node, Tree } from "../model/tree";
import { analysisWords } from "../words";
import { CoachError } from "./CoachError";
import { writeScore } from "./score";

export const engine = stored("engine", { on: true });

interface Props {
  tree: Tree;
  node: Node;
  analysis: Resource<Schema["Analysis"]>;
  /** Why the engine is not asked about this position. */
  idle: string | undefined;
  onPlay: (move: Move) => void;
}

export function EnginePanel({ tree, node, analysis, idle, onPlay }: Props) {
  const words = analysisWords.value.engine;
  const { variant } = tree;
  const { on } = engine.value;
  const { value, problem } = analysis;
  const best = value?.lines[0];
  // Among three sides, a score is that of the side to move.
  const owner = variant.sides.length > 2 && sideToMove(node.fen);

  return (
    <section class="engine" aria-label={words.lines}>
      <div class="engine__head">
        {best && (
          <p class="engine__score">
            {owner && (
              <PieceIcon piece={{ side: owner, kind: "man" }} sides={variant.sides.length} />
            )}
            {writeScore(best.score, variant)}
          </p>
        )}
        {value && value.depth > 0 && <p class="note">{words.depth(value.depth)}</p>}
        <Switch label={words.title} on={on} onChange={(on) => (engine.value = { on })} />
      </div>
      {on && (
        <div class="engine__lines">
          <CoachError {...analysis} />
          {value?.lines.map(({ score, moves, moves: [first] }) =>
            first ? (
              <button
                key={first.path.join()}
                type="button"
                class="engine__line"
                onClick={() => onPlay(first)}
              >
                <strong>{writeScore(score, variant)}</strong>
                <LineText text={writeLine(tree, node, moves)} />
              </button>
            ) : (
              <p key="over" class="engine__wait">
                {score === 0 ? words.drawn : analysisWords.value.ended}
              </p>
            ),
          )}
          {!value && !problem && (
            <p class="engine__wait">
              {!idle && <span class="spinner" />}
              {idle ?? words.thinking}
            </p>
          )}
        </div>
      )}
    </section>
  );
}
