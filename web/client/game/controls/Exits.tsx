import { DoorOpen, Plus } from "lucide-preact";
import { addresses } from "../../addresses";
import { t } from "../../text";
import { Button, LinkButton } from "../../ui/Button";
import type { Open } from "../tools/Overlay";

/** The ways out of this game. For somebody still `playing` it, each asks first. */
export function Exits({ playing, open }: { playing: boolean; open: Open }) {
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
