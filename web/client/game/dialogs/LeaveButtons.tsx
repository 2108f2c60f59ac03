import { CalendarDays, DoorOpen, Plus } from "lucide-preact";
import { addresses } from "../../addresses";
import type { Game } from "../../api/types";
import { isCorrespondence } from "../../correspondence/deadline";
import { t } from "../../text";
import { Button, LinkButton } from "../../ui/buttons/Button";
import type { OpenGameDialog } from "./names";

interface Props {
  game: Game;
  /** Whether the viewer is still in the game. */
  playing: boolean;
  open: OpenGameDialog;
}

/** The buttons for a new game and for leaving. Each asks first if it would cost a live game. */
export function LeaveButtons({ game, playing, open }: Props) {
  return (
    <div class="controls__row">
      <Button icon={Plus} onClick={() => open({ name: "newGame" })}>
        {t.game.newGame}
      </Button>
      {playing && isCorrespondence(game) ? (
        <LinkButton icon={CalendarDays} href={addresses.correspondence}>
          {t.slowGame.yourGames}
        </LinkButton>
      ) : playing ? (
        <Button icon={DoorOpen} onClick={() => open({ name: "leave" })}>
          {t.game.leave}
        </Button>
      ) : (
        <LinkButton icon={DoorOpen} href={addresses.home}>
          {t.game.leave}
        </LinkButton>
      )}
    </div>
  );
}
