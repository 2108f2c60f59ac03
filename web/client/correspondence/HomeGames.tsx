import { addresses } from "../addresses";
import { t } from "../text";
import { LinkButton } from "../ui/buttons/Button";
import { GameCard } from "./GameCard";
import { HolidayButton } from "./HolidayButton";
import { useCorrespondenceGames } from "./myGames";
import { NextGameButton } from "./NextGameButton";
import { useUnsentNotes } from "./notes/drafts";
import { correspondenceWords } from "./words";

const MOST_SHOWN = 8;

/** The home page's row of the player's most urgent correspondence games. */
export function HomeGames() {
  const { games, waiting } = useCorrespondenceGames();
  useUnsentNotes();
  return (
    <section class="slow-row" aria-label={t.slowGame.title}>
      <div class="slow-row__head">
        <h2 class="truncated">
          <a class="quiet-link" href={addresses.correspondence}>
            {t.slowGame.title}
          </a>
        </h2>
        <HolidayButton />
        <NextGameButton waiting={waiting} />
      </div>
      <ul class="slow-row__games">
        {games?.slice(0, MOST_SHOWN).map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
        {games && games.length > MOST_SHOWN && (
          <li class="slow-row__all">
            <LinkButton href={addresses.correspondence}>
              {correspondenceWords.value.all(games.length)}
            </LinkButton>
          </li>
        )}
      </ul>
    </section>
  );
}
