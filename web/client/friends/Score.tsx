import { useCallback } from "preact/hooks";
import { friendApi } from "../api/resources/friends";
import { ErrorMessage } from "../ui/feedback/ErrorMessage";
import { useResource } from "../ui/hooks/resource";
import { friendWords } from "./words";

/** The player's wins, draws and losses against the player of this name. */
export function Score({ name }: { name: string }) {
  const words = friendWords.value.score;
  const { value, problem } = useResource(useCallback(() => friendApi.score(name), [name]));
  if (problem) return <ErrorMessage problem={problem} />;
  // The box keeps its height while it loads, so that no button moves from under the pointer.
  if (!value) return <div class="head-to-head" />;
  const parts = [
    { tone: "win", games: value.wins, text: words.wins(value.wins) },
    { tone: "draw", games: value.draws, text: words.draws(value.draws) },
    { tone: "loss", games: value.losses, text: words.losses(value.losses) },
  ];
  const played = parts.filter(({ games }) => games > 0);
  return (
    <div class="head-to-head" role="group" aria-label={words.title}>
      <p class="head-to-head__words">
        <strong>{words.title}</strong>
        {played.length === 0 && <span>{words.none}</span>}
        {played.length > 0 &&
          parts.map(({ tone, text }) => (
            <span key={tone} data-tone={tone}>
              {text}
            </span>
          ))}
      </p>
      <div class="head-to-head__bar">
        {played.map(({ tone, games }) => (
          <span key={tone} data-tone={tone} style={{ flexGrow: games }} />
        ))}
      </div>
    </div>
  );
}
