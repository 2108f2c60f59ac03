import { UserMinus, UserPlus, UserX } from "lucide-preact";
import { useState } from "preact/hooks";
import { friendApi } from "../api/resources/friends";
import { nameInText, type Named } from "../players/names";
import { t } from "../text";
import { Button } from "../ui/buttons/Button";
import { Confirm } from "../ui/dialogs/Confirm";
import { ErrorMessage } from "../ui/feedback/ErrorMessage";
import { useAction } from "../ui/hooks/action";
import { access } from "../user/access";
import type { Relation } from "./friendships";
import { ParentDialog } from "./ParentDialog";
import { friendWords } from "./words";

/** The buttons that begin, answer or end a friendship with this user. */
export function RelationButtons({ user, relation }: { user: Named; relation: Relation }) {
  const words = friendWords.value;
  const action = useAction(relation);
  const [dialog, setDialog] = useState<"parent" | "removal">();
  const close = () => setDialog(undefined);
  const remove = () => friendApi.remove(user.name);

  function befriend() {
    if (access.value.child_mode) setDialog("parent");
    else action.run(() => friendApi.befriend(user.name));
  }

  const { label, ...button } = {
    none: { label: words.add, icon: UserPlus, onClick: befriend },
    incoming: { label: words.accept, icon: UserPlus, onClick: befriend },
    outgoing: { label: words.withdraw, icon: UserX, onClick: () => action.run(remove) },
    friends: { label: words.remove, icon: UserMinus, onClick: () => setDialog("removal") },
  }[relation];

  // One button serves every relation, so that the keyboard's focus stays on it.
  return (
    <>
      <Button {...button} tone={relation === "incoming" ? "primary" : "plain"} busy={action.busy}>
        {label}
      </Button>
      {relation === "incoming" && (
        <Button onClick={() => action.run(remove)}>{t.actions.decline}</Button>
      )}
      <ErrorMessage problem={action.problem} />
      {dialog === "parent" && <ParentDialog user={user} onClose={close} />}
      {dialog === "removal" && (
        <Confirm
          question={words.removeQuestion(nameInText(user))}
          warning={words.removeWarning}
          confirmLabel={words.remove}
          onConfirm={remove}
          onClose={close}
        />
      )}
    </>
  );
}
