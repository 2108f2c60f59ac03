import { DoorOpen, Plus } from "lucide-preact";
import { addresses } from "../../addresses";
import { t } from "../../text";
import { Button, LinkButton } from "../../ui/buttons/Button";
import type { OpenGameDialog } from "./names";

/** The buttons for a new game and for leaving. Each asks first if the viewer is still `playing`. */
export function LeaveButtons({ playing, open }: { playing: boolean; open: OpenGameDialog }) {
  return (
    <div class="controls__row">
      <Button icon={Plus} onClick={() => open({ name: "newGame" })}>
        {t.game.newGame}
      </Button>
      {playing ? (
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
