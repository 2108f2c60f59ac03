import { useState } from "preact/hooks";
import { PinField } from "../account/PinField";
import { friendApi } from "../api/resources/friends";
import { nameInText, type Named } from "../players/names";
import { t } from "../text";
import { Dialog } from "../ui/dialogs/Dialog";
import { Form } from "../ui/forms/Form";
import { friendWords } from "./words";

/** In child mode, a parent allows each friendship with their PIN. */
export function ParentDialog({ user, onClose }: { user: Named; onClose: () => void }) {
  const words = friendWords.value.parent;
  const [pin, setPin] = useState("");
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p>{words.note(nameInText(user))}</p>
      <Form
        submitLabel={words.allow}
        onSubmit={() => friendApi.befriend(user.name, pin).then(onClose)}
      >
        <PinField autofocus label={t.childMode.pin} value={pin} onInput={setPin} />
      </Form>
    </Dialog>
  );
}
