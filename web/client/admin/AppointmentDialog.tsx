import { useState } from "preact/hooks";
import { adminApi, type Appointment } from "../api/resources/admin";
import { myId } from "../api/session";
import { moderationWords } from "../moderation/words";
import { t } from "../text";
import { Dialog } from "../ui/dialogs/Dialog";
import { Field } from "../ui/forms/Field";
import { Form } from "../ui/forms/Form";
import { Select } from "../ui/forms/Select";
import { adminWords } from "./words";

const ROLES = ["player", "moderator", "administrator"] as const;
const TITLE = { minLength: 2, maxLength: 4 };

interface Props {
  /** Without one, the administrator names the player. */
  present?: Appointment;
  onDone: () => void;
  onClose: () => void;
}

export function AppointmentDialog({ present, onDone, onClose }: Props) {
  const words = adminWords.value;
  const { roles, player } = moderationWords.value;
  const before = { role: present?.role ?? "player", title: present?.user.title ?? "" };
  const [name, setName] = useState(present?.user.name ?? "");
  const [role, setRole] = useState(before.role);
  const [title, setTitle] = useState(before.title);

  // Only what was changed is sent, so that giving a title by name takes no role away.
  async function submit() {
    await adminApi.appoint(name.trim(), {
      ...(role !== before.role && { role }),
      ...(title !== before.title && { title }),
    });
    onClose();
    onDone();
  }

  return (
    <Dialog title={present?.user.name ?? words.appoint} onClose={onClose}>
      <Form submitLabel={t.actions.save} onSubmit={submit}>
        {!present && (
          <Field
            label={player}
            autocomplete="off"
            autofocus
            required
            value={name}
            onInput={setName}
          />
        )}
        {present?.user.id !== myId.value && (
          <Select
            label={words.role}
            options={ROLES.map((value) => ({ value, label: roles[value] }))}
            value={role}
            onChange={setRole}
          />
        )}
        <Field
          label={words.playerTitle}
          note={words.playerTitleNote}
          autocomplete="off"
          {...TITLE}
          value={title}
          onInput={setTitle}
        />
      </Form>
    </Dialog>
  );
}
