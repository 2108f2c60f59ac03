import { useLocation } from "preact-iso";
import { useEffect, useState } from "preact/hooks";
import { addresses } from "../addresses";
import { myId } from "../api/session";
import { challengeNotices } from "../challenge/myChallenges";
import { OtherPlayOptions } from "../home/OtherPlayOptions";
import { chosenVariant } from "../newGame/chosenVariant";
import { t } from "../text";
import { NotFound } from "../ui/feedback/Notice";
import { useTitle } from "../ui/hooks/title";
import { GamesToWatch, OwnGames } from "./gameLists";
import { OnlinePlayers } from "./OnlinePlayers";
import { OpenChallengeList } from "./OpenChallengeList";
import { PendingChallenges } from "./PendingChallenges";
import { QuickPairing } from "./QuickPairing";

/** Whoever waits here goes straight to the board. A game that began earlier keeps its card. */
function useGoToStartedGame(): void {
  const { route } = useLocation();
  const [earlier] = useState(() => challengeNotices.peek().map(({ game }) => game));
  const game = challengeNotices.value.find(({ game }) => game && !earlier.includes(game))?.game;
  useEffect(() => {
    if (game) route(addresses.game(game));
  }, [game, route]);
}

export function LobbyScreen() {
  const variant = chosenVariant();
  useTitle(t.lobby.title);
  useGoToStartedGame();
  if (!variant) return <NotFound />;

  return (
    <div key={myId.value} class="page page--wide">
      <h1>{t.lobby.title}</h1>
      <div class="lobby">
        <div class="stack">
          <QuickPairing variant={variant} />
          <PendingChallenges />
          <OpenChallengeList />
        </div>
        <div class="stack">
          <OtherPlayOptions variant={variant} />
          <OwnGames />
          <OnlinePlayers />
          <GamesToWatch />
        </div>
      </div>
    </div>
  );
}
