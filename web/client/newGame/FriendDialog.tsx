import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { t } from "../text";
import { Dialog } from "../ui/dialogs/Dialog";
import { Field } from "../ui/forms/Field";
import { Form } from "../ui/forms/Form";
import { challengeFriend, otherSeats, type StartDialogProps } from "./start";
import { FriendTerms } from "./TermFields";

export function FriendDialog({ variant, fen, onClose }: StartDialogProps) {
  const { route } = useLocation();
  const [opponent, setOpponent] = useState("");
  const needsPerson = otherSeats(variant, true).includes(0);
  const to = (needsPerson && opponent.trim()) || undefined;
  const invite = to ? t.terms.invite : t.terms.createLink;

  return (
    <Dialog title={t.home.friend} onClose={onClose}>
      <Form
        submitLabel={needsPerson ? invite : t.terms.start}
        onSubmit={async () => route(await challengeFriend(variant, to, fen, true))}
      >
        <FriendTerms variant={variant} setUp={Boolean(fen)} allowAllComputers />
        {needsPerson && (
          <Field
            label={t.terms.opponent}
            note={t.terms.opponentNote}
            autocomplete="off"
            value={opponent}
            onInput={setOpponent}
          />
        )}
      </Form>
    </Dialog>
  );
}
