import { Swords } from "lucide-preact";
import { useLocation } from "preact-iso";
import type { Variant } from "../api/types";
import { challengeBot, challengeFriend } from "../newGame/start";
import { nameInText, type Named } from "../players/names";
import { t } from "../text";
import { DialogButton } from "../ui/dialogs/DialogButton";
import { ChallengeDialog } from "./ChallengeDialog";

interface Props {
  user: Named;
  /** Shows the icon alone. */
  bare?: boolean;
  /** The variant to offer first. */
  variant?: Variant;
}

/** Invites this player. */
export function ChallengeButton({ user, bare, variant }: Props) {
  const { route } = useLocation();
  const title = t.profile.challengeTo(nameInText(user));
  const challenge = user.bot ? challengeBot : challengeFriend;
  return (
    <DialogButton
      tone={bare ? "quiet" : "primary"}
      icon={Swords}
      label={bare ? title : undefined}
      dialog={(close) => (
        <ChallengeDialog
          title={title}
          submitLabel={t.terms.invite}
          first={variant}
          againstBot={user.bot}
          onSubmit={async (chosen) => route(await challenge(chosen, user.name))}
          onClose={close}
        />
      )}
    >
      {!bare && t.profile.challenge}
    </DialogButton>
  );
}
