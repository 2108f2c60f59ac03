import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { addresses } from "../addresses";
import { myId } from "../api/session";
import { myGames } from "../api/socket/connection";
import type { Game } from "../api/types";
import { challengeNotices } from "../challenge/myChallenges";
import { isOut, sideOf } from "../players/seats";
import { t } from "../text";
import { LinkButton } from "../ui/buttons/Button";
import { Toast } from "../ui/feedback/Toast";
import { useTable } from "./state/useTable";

function Reminder({ listed, onClose }: { listed: Game; onClose: () => void }) {
  const game = useTable(listed).game.value;
  const side = sideOf(game, myId.value);
  if (game.outcome || isOut(game, side)) return null;
  const title = game.clocks?.running === side ? t.game.clockRuns : t.game.goesOn;
  return (
    <Toast title={title} onClose={onClose}>
      <LinkButton tone="primary" href={addresses.game(game.id)}>
        {t.home.resume}
      </LinkButton>
    </Toast>
  );
}

/** Any link leads away from a game without asking, and a timed one would be lost unnoticed. */
export function GameReminder() {
  const { path } = useLocation();
  const [closed, setClosed] = useState<string[]>([]);
  const timed = myGames.value?.filter(
    (game) => game.clock && !isOut(game, sideOf(game, myId.value)),
  );

  // The reminder would cover the board of a timed game. It shows again once that is left.
  if (timed?.some(({ id }) => path === addresses.game(id))) {
    if (closed.length > 0) setClosed([]);
    return null;
  }
  // A game that has just started has the notice of its challenge instead.
  const skipped = [...closed, ...challengeNotices.value.map(({ game }) => game)];
  const game = timed?.find(({ id }) => !skipped.includes(id));
  return (
    game && <Reminder key={game.id} listed={game} onClose={() => setClosed([...closed, game.id])} />
  );
}
