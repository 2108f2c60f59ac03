import { Swords } from "lucide-preact";
import { useLocation } from "preact-iso";
import { challengeFriend } from "../newGame/start";
import { nameInText, type Named } from "../players/names";
import { t } from "../text";
import { DialogButton } from "../ui/dialogs/DialogButton";
import { ChallengeDialog } from "./ChallengeDialog";

/** Invites this player. A `bare` one shows the icon alone. */
export function ChallengeButton({ user, bare }: { user: Named; bare?: boolean }) {
  const { route } = useLocation();
  const title = t.profile.challengeTo(nameInText(user));
  return (
    <DialogButton
      tone={bare ? "quiet" : "primary"}
      icon={Swords}
      label={bare ? title : undefined}
      dialog={(close) => (
        <ChallengeDialog
          title={title}
          submitLabel={t.terms.invite}
          onSubmit={async (variant) => route(await challengeFriend(variant, user.name))}
          onClose={close}
        />
      )}
    >
      {!bare && t.profile.challenge}
    </DialogButton>
  );
}
