import { Link, PawPrint, PencilRuler, TabletSmartphone } from "lucide-preact";
import { addresses } from "../addresses";
import type { Variant } from "../api/types";
import { FriendDialog } from "../newGame/FriendDialog";
import { OneScreenDialog } from "../newGame/OneScreenDialog";
import { t } from "../text";
import { LinkButton } from "../ui/buttons/Button";
import { DialogButton } from "../ui/dialogs/DialogButton";

/** The buttons to play a friend or a bot, to play at one screen, and to set up a position. */
export function OtherPlayOptions({ variant }: { variant: Variant }) {
  return (
    <div class="other-ways">
      <DialogButton
        icon={Link}
        dialog={(close) => <FriendDialog variant={variant} onClose={close} />}
      >
        {t.home.friend}
      </DialogButton>
      <LinkButton icon={PawPrint} href={addresses.bots(variant.ratable ? variant.id : undefined)}>
        {t.home.bot}
      </LinkButton>
      <DialogButton
        icon={TabletSmartphone}
        dialog={(close) => <OneScreenDialog variant={variant} onClose={close} />}
      >
        {t.home.oneScreen(variant.sides.length)}
      </DialogButton>
      <LinkButton icon={PencilRuler} href={addresses.position(variant.id)}>
        {t.position.title}
      </LinkButton>
    </div>
  );
}
