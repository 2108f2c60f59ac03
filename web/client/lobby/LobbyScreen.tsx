import { useLocation } from "preact-iso";
import { useEffect, useState } from "preact/hooks";
import { addresses } from "../addresses";
import { myId } from "../api/session";
import { inbox } from "../challenge/inbox";
import { OtherWays } from "../home/OtherWays";
import { chosenVariant } from "../setup/chosen";
import { t } from "../text";
import { NotFound } from "../ui/Notice";
import { useTitle } from "../ui/title";
import { GamesToWatch, OwnGames } from "./games";
import { Online } from "./Online";
import { OpenChallenges } from "./OpenChallenges";
import { PendingChallenges } from "./PendingChallenges";
import { QuickPairing } from "./QuickPairing";

/** Whoever waits here goes straight to the board. A game that began earlier keeps its card. */
function useSummons(): void {
  const { route } = useLocation();
  const [earlier] = useState(() => inbox.peek().map(({ game }) => game));
  const game = inbox.value.find(({ game }) => game && !earlier.includes(game))?.game;
  useEffect(() => {
    if (game) route(addresses.game(game));
  }, [game, route]);
}

export function LobbyScreen() {
  const variant = chosenVariant();
  useTitle(t.lobby.title);
  useSummons();
  if (!variant) return <NotFound />;

  return (
    <div key={myId.value} class="page page--wide">
      <h1>{t.lobby.title}</h1>
      <div class="lobby">
        <div class="stack">
          <QuickPairing variant={variant} />
          <PendingChallenges />
          <OpenChallenges />
        </div>
        <div class="stack">
          <OtherWays variant={variant} />
          <OwnGames />
          <Online />
          <GamesToWatch />
        </div>
      </div>
    </div>
  );
}
