import { useState } from "preact/hooks";
import { MAX_NOTE, moderationApi } from "../api/resources/moderation";
import type { User } from "../api/types";
import { nameInText } from "../players/names";
import { Dialog } from "../ui/dialogs/Dialog";
import { DialogButton } from "../ui/dialogs/DialogButton";
import { Form } from "../ui/forms/Form";
import { TextArea } from "../ui/forms/TextArea";
import { moderationWords } from "./words";

interface Props {
  action: "mark_cheat" | "unmark_cheat" | "dismiss_case";
  user: User;
  onDone: () => void;
}

function VerdictDialog({ action, user, onDone, onClose }: Props & { onClose: () => void }) {
  const words = moderationWords.value;
  const [note, setNote] = useState("");
  const submit = () =>
    moderationApi.act({ action, user: user.name, note }).then(onClose).then(onDone);
  return (
    <Dialog title={words.measureAgainst(nameInText(user))} onClose={onClose}>
      <p>{words.consequences[action]}</p>
      <Form
        tone={action === "mark_cheat" ? "danger" : "primary"}
        submitLabel={words.measures[action]}
        onSubmit={submit}
      >
        <TextArea
          label={words.note}
          note={words.noteNote}
          maxLength={MAX_NOTE}
          value={note}
          onInput={setNote}
        />
      </Form>
    </Dialog>
  );
}

/** Decides on a player, after saying what that will do. */
export function VerdictButton(props: Props) {
  return (
    <DialogButton
      tone={props.action === "mark_cheat" ? "danger" : "plain"}
      dialog={(close) => <VerdictDialog {...props} onClose={close} />}
    >
      {moderationWords.value.measures[props.action]}
    </DialogButton>
  );
}
