import { findVariant } from "../../api/resources/variants";
import type { Schema, UploadedGame, Variant } from "../../api/types";
import { explainFileRemark } from "../../text/problems";
import { factsOf } from "../model/formatting";
import { playersOf } from "../model/tags";
import { nodesOf, Tree } from "../model/tree";
import { analysisWords } from "../words";
import type { Entry } from "./upload";

/** A fault or warning with its line. A board that an earlier version saved has no code for it. */
export function FileRemark({
  line,
  code = "",
  params = {},
  detail,
}: Pick<Schema["Remark"], "line" | "detail"> & Partial<Schema["Remark"]>) {
  return (
    <p class="file-remark">
      <strong>{analysisWords.value.open.line(line)}</strong>{" "}
      {explainFileRemark(code, params) ?? <span lang="en">{detail}</span>}
    </p>
  );
}

interface Props {
  games: Entry[];
  onBoard: Variant;
  onOpen: (game: UploadedGame) => void;
}

export function GameList({ games, onBoard, onOpen }: Props) {
  const words = analysisWords.value.open;

  function row(game: UploadedGame, place: number) {
    const variant = findVariant(game.variant) ?? onBoard;
    const moves = new Tree(variant, nodesOf(game)).countMoves();
    return (
      <button type="button" onClick={() => onOpen(game)}>
        <strong>{playersOf(game.tags, variant) || words.untitled(place)}</strong>{" "}
        <span class="note">{[...factsOf(game.tags, variant), words.moves(moves)].join(" · ")}</span>
      </button>
    );
  }

  return (
    <ol class="file-games" aria-label={words.games}>
      {games.map((game, index) => (
        <li key={index}>
          {"nodes" in game ? (
            row(game, index + 1)
          ) : (
            <div class="file-games__damaged">
              <strong>{words.damaged}</strong>
              <FileRemark {...game.fault} />
            </div>
          )}
        </li>
      ))}
    </ol>
  );
}
