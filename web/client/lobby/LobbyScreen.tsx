import { myId } from "../api/session";
import { isWaitingIn, myChallenges } from "../challenge/myChallenges";
import { useGoToStartedGame } from "../challenge/startedGame";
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

export function LobbyScreen() {
  const variant = chosenVariant();
  useTitle(t.lobby.title);
  // A correspondence game can wait, so it has a notice and does not take the player away.
  useGoToStartedGame(myChallenges.value.filter((each) => isWaitingIn(each) && !each.days_per_move));
  if (!variant) return <NotFound />;

  return (
    <div key={myId.value} class="page page--wide">
      <h1>{t.lobby.title}</h1>
      <div class="stack lobby">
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
