import { UserPlus } from "lucide-preact";
import { useLocation } from "preact-iso";
import { SignUpButtons } from "../account/SignUpButtons";
import { me } from "../api/session";
import type { User } from "../api/types";
import { t } from "../text";
import { Dialog } from "../ui/dialogs/Dialog";
import { DialogButton } from "../ui/dialogs/DialogButton";
import { relationTo, useFriendships } from "./friendships";
import { RelationButtons } from "./RelationButtons";
import { friendWords } from "./words";

/** The friend button of a profile. It tells a guest that friends need an account. */
export function FriendButton({ user }: { user: Pick<User, "id" | "name" | "bot"> }) {
  const words = friendWords.value;
  const { path } = useLocation();
  const friendships = useFriendships().value;
  if (friendships) return <RelationButtons user={user} relation={relationTo(user, friendships)} />;
  // While a member's friends load, the button keeps its place, so that no other one moves.
  return (
    <DialogButton
      icon={UserPlus}
      disabled={me.value?.registered}
      dialog={(close) => (
        <Dialog title={t.shell.friends} onClose={close}>
          <p>{words.forMembers}</p>
          <SignUpButtons next={path} />
        </Dialog>
      )}
    >
      {words.add}
    </DialogButton>
  );
}
