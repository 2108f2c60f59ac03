import { signal } from "@preact/signals";
import { useLocation } from "preact-iso";
import { addresses } from "../addresses";
import { myId } from "../api/session";
import { isOut, sideOf } from "../players/seats";
import { t } from "../text";
import { LinkButton } from "../ui/buttons/Button";
import { Toast } from "../ui/feedback/Toast";
import { useGameFromAfar } from "./state/remote";

/** The id of the timed game that the player last sat at. */
export const timedGame = signal<string | null>(null);

function Away({ id }: { id: string }) {
  const game = useGameFromAfar(id);
  const side = game && !game.outcome && sideOf(game, myId.value);
  if (!side || isOut(game, side)) return null;
  const title = game.clocks?.running === side ? t.game.clockRuns : t.game.goesOn;
  return (
    <Toast title={title} onClose={() => (timedGame.value = null)}>
      <LinkButton tone="primary" href={addresses.game(id)}>
        {t.home.resume}
      </LinkButton>
    </Toast>
  );
}

/** Any link leads away from a game without asking, and a timed one would be lost unnoticed. */
export function GameReminder() {
  const { path } = useLocation();
  const id = timedGame.value;
  return id && path !== addresses.game(id) ? <Away id={id} /> : null;
}
