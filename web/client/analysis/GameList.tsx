import type { Schema, UploadedGame } from "../api/types";
import { findVariant } from "../api/variants";
import { factsOf, playersOf } from "./tags";
import type { Entry } from "./upload";
import { analysisWords } from "./words";

/** The server words these in English. */
export function FileRemark({ line, detail }: Schema["Remark"]) {
  return (
    <p class="file-remark">
      <strong>{analysisWords.value.open.line(line)}</strong> <span lang="en">{detail}</span>
    </p>
  );
}

interface Props {
  games: Entry[];
  onOpen: (game: UploadedGame) => void;
}

export function GameList({ games, onOpen }: Props) {
  const words = analysisWords.value.open;

  function row(game: UploadedGame, place: number) {
    const sides = findVariant(game.variant)?.sides ?? [];
    const plies = game.nodes.filter((node) => node.main_line && node.move).length;
    return (
      <button type="button" onClick={() => onOpen(game)}>
        <strong>{playersOf(game.tags, sides) || words.untitled(place)}</strong>{" "}
        <span class="desk__note">
          {[...factsOf(game.tags), words.moves(Math.ceil(plies / sides.length))].join(" · ")}
        </span>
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
