import { Download, RotateCcw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLocation } from "preact-iso";
import { addresses } from "../addresses";
import { gameApi } from "../api/games";
import type { Game, Side } from "../api/types";
import { t } from "../text";
import { Button, LinkButton } from "../ui/Button";
import { Complaint } from "../ui/Notice";
import { useAction } from "../ui/request";

interface Props {
  game: Game;

  side: Side | undefined;
  children: ComponentChildren;
}

/** For whoever has no move to make in this game: spectators, and players once it is over. */
export function RecordControls({ game, side, children }: Props) {
  const { route } = useLocation();
  const action = useAction();
  const download = {
    href: gameApi.pdnAddress(game.id),
    download: `damka-${game.id}.pdn`,
    icon: Download,
  };

  async function playAgain() {
    // It comes back accepted if the opponent is the computer, or has asked first.
    const offer = await gameApi.rematch(game.id);
    route(offer.game ? addresses.game(offer.game) : addresses.challenge(offer.id));
  }

  return (
    <div class="controls">
      <Complaint problem={action.problem} />
      <div class="controls__row">
        {side ? (
          <>
            <Button
              tone="primary"
              icon={RotateCcw}
              busy={action.busy}
              onClick={() => action.run(playAgain)}
            >
              {t.game.playAgain}
            </Button>
            <LinkButton {...download} label={t.game.download} />
          </>
        ) : (
          <LinkButton {...download}>{t.game.download}</LinkButton>
        )}
        {children}
      </div>
    </div>
  );
}
