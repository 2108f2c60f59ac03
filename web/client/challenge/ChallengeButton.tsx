import { Swords } from "lucide-preact";
import { useLocation } from "preact-iso";
import { challengeFriend } from "../newGame/start";
import { t } from "../text";
import { DialogButton } from "../ui/dialogs/DialogButton";
import { ChallengeDialog } from "./ChallengeDialog";

/** Invites the player of this name. A `bare` one shows the icon alone. */
export function ChallengeButton({ name, bare }: { name: string; bare?: boolean }) {
  const { route } = useLocation();
  const title = t.profile.challengeTo(name);
  return (
    <DialogButton
      tone={bare ? "quiet" : "primary"}
      icon={Swords}
      label={bare ? title : undefined}
      dialog={(close) => (
        <ChallengeDialog
          title={title}
          submitLabel={t.terms.invite}
          onSubmit={async (variant) => route(await challengeFriend(variant, name))}
          onClose={close}
        />
      )}
    >
      {!bare && t.profile.challenge}
    </DialogButton>
  );
}
