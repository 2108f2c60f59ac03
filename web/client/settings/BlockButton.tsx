import { Ban, Undo2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { myId } from "../api/session";
import type { User } from "../api/types";
import { nameInText } from "../players/names";
import { t } from "../text";
import { Button } from "../ui/buttons/Button";
import { Confirm } from "../ui/dialogs/Confirm";
import { ErrorMessage } from "../ui/feedback/ErrorMessage";
import { useAction } from "../ui/hooks/action";
import { blacklist, block, loadBlacklist, unblock } from "../user/blacklist";

interface Props {
  user: Pick<User, "id" | "name" | "bot">;
  /** Shows the icon alone. */
  bare?: boolean;
}

/** Puts a player on the blacklist, or takes them off it. It shows nothing for oneself. */
export function BlockButton({ user, bare }: Props) {
  const [asking, setAsking] = useState(false);
  const action = useAction();
  const owner = myId.value;
  // Without the list it offers to block, and blocking twice does no harm.
  useEffect(() => void loadBlacklist().catch(() => undefined), [owner]);

  if (user.id === owner) return null;
  const listed = blacklist.value?.some(({ id }) => id === user.id);
  const words = listed ? t.settings.unblock : t.settings.block;
  return (
    <>
      <Button
        tone="quiet"
        icon={listed ? Undo2 : Ban}
        label={bare ? words : undefined}
        busy={action.busy}
        onClick={() => (listed ? action.run(() => unblock(user.name)) : setAsking(true))}
      >
        {!bare && words}
      </Button>
      <ErrorMessage problem={action.problem} />
      {asking && (
        <Confirm
          question={t.settings.blockQuestion(nameInText(user))}
          warning={t.settings.blacklistNote}
          confirmLabel={t.settings.block}
          onConfirm={() => block(user.name)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
