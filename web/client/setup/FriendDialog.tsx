import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { Field, Form } from "../ui/Form";
import { challengeFriend, type Occasion } from "./start";
import { FriendTerms } from "./TermFields";

export function FriendDialog({ variant, fen, onClose }: Occasion) {
  const { route } = useLocation();
  const [opponent, setOpponent] = useState("");
  const to = opponent.trim() || undefined;

  return (
    <Dialog title={t.home.friend} onClose={onClose}>
      <Form
        submitLabel={to ? t.terms.invite : t.terms.createLink}
        onSubmit={async () => route(await challengeFriend(variant, to, fen))}
      >
        <FriendTerms variant={variant} setUp={Boolean(fen)} />
        <Field
          label={t.terms.opponent}
          note={t.terms.opponentNote}
          autocomplete="off"
          value={opponent}
          onInput={setOpponent}
        />
      </Form>
    </Dialog>
  );
}
