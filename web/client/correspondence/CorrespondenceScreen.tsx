import { CalendarDays } from "lucide-preact";
import { useState } from "preact/hooks";
import { addresses } from "../addresses";
import { topics } from "../api/socket/connection";
import type { Game } from "../api/types";
import { t } from "../text";
import { Button, LinkButton } from "../ui/buttons/Button";
import { Notice, Pending } from "../ui/feedback/Notice";
import { useTitle } from "../ui/hooks/title";
import { GameCard } from "./GameCard";
import { HolidaySection } from "./HolidaySection";
import { useCorrespondenceGames } from "./myGames";
import { NextGameButton } from "./NextGameButton";
import { correspondenceWords } from "./words";

/** Hundreds of boards at once would hold a phone up. */
const AT_ONCE = 24;

function GameGrid({ games }: { games: Game[] }) {
  const words = correspondenceWords.value;
  const [limit, setLimit] = useState(AT_ONCE);
  if (games.length === 0) {
    return (
      <Notice nested icon={CalendarDays} title={words.none} advice={words.noneAdvice}>
        <LinkButton tone="primary" href={addresses.lobby}>
          {t.home.someone}
        </LinkButton>
      </Notice>
    );
  }
  return (
    <>
      <ul class="slow-grid">
        {games.slice(0, limit).map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </ul>
      {games.length > limit && (
        <div class="more">
          <Button onClick={() => setLimit(2 * limit)}>{t.actions.more}</Button>
        </div>
      )}
    </>
  );
}

/** All of the player's correspondence games, and their holiday. */
export function CorrespondenceScreen() {
  const { games, waiting } = useCorrespondenceGames();
  useTitle(t.slowGame.title);
  return (
    <div class="page page--wide">
      <div class="page__head">
        <h1>{t.slowGame.title}</h1>
        <NextGameButton waiting={waiting} />
      </div>
      {games ? <GameGrid games={games} /> : <Pending nested reload={() => topics.request("me")} />}
      <HolidaySection />
    </div>
  );
}
