import { useCallback } from "preact/hooks";
import { addresses } from "../../addresses";
import { fairPlayApi, type ExaminedGame } from "../../api/resources/fairPlay";
import { UserName } from "../../players/UserName";
import { t } from "../../text";
import { formatMoment } from "../../text/dates";
import { Pending } from "../../ui/feedback/Notice";
import { usePages } from "../../ui/hooks/pages";
import { Section } from "../../ui/layout/Section";
import { LoadMoreButton } from "../../ui/LoadMoreButton";
import { moderationWords } from "../words";
import { nameOfVariant, writeFigures } from "./figures";

function GameLink({ examined }: { examined: ExaminedGame }) {
  const words = moderationWords.value.evidence;
  const { game, opponent, variant, result, figures, thrown, left, ended_at } = examined;
  return (
    <a class="examined-game" href={addresses.game(game)}>
      <strong>
        {`${t.history.results[result]} · `}
        <UserName user={opponent} />
      </strong>
      {thrown && <span class="pill">{words.thrown}</span>}
      {left && <span class="pill">{words.left}</span>}
      <span class="note">{`${nameOfVariant(variant)} · ${formatMoment(ended_at)}`}</span>
      {figures.choices > 0 && <span class="note">{words.gameFigures(writeFigures(figures))}</span>}
    </a>
  );
}

export function ExaminedGames({ name }: { name: string }) {
  const words = moderationWords.value.evidence;
  const list = usePages(useCallback((cursor?: string) => fairPlayApi.games(name, cursor), [name]));
  return (
    <Section title={words.games} note={list.items?.length === 0 ? words.noGames : undefined}>
      {!list.items && <Pending nested {...list} />}
      {!!list.items?.length && (
        <ul>
          {list.items.map((examined) => (
            <li key={examined.game}>
              <GameLink examined={examined} />
            </li>
          ))}
        </ul>
      )}
      <LoadMoreButton more={list.more} />
    </Section>
  );
}
