import { useState } from "preact/hooks";
import { MAX_NOTE, moderationApi, type Report } from "../api/resources/moderation";
import { nameInText } from "../players/names";
import { Dialog } from "../ui/dialogs/Dialog";
import { Field } from "../ui/forms/Field";
import { Form } from "../ui/forms/Form";
import { Select } from "../ui/forms/Select";
import { Switch } from "../ui/forms/Switch";
import { TextArea } from "../ui/forms/TextArea";
import { writeSpan } from "./span";
import { moderationWords } from "./words";

const PENALTIES = ["mute", "ban", "remove_photo", "remove_profile"] as const;
const PARDONS = ["unmute", "unban"] as const;
const MINUTES = [60, 24 * 60, 7 * 24 * 60, 30 * 24 * 60];

type PlayerAction = (typeof PENALTIES | typeof PARDONS)[number];

interface Props {
  /** The report that this answers. Without one, the moderator names the player. */
  report?: Report;
  onDone: () => void;
  onClose: () => void;
}

export function ActionDialog({ report, onDone, onClose }: Props) {
  const [name, setName] = useState("");
  const [action, setAction] = useState<PlayerAction>("mute");
  const [minutes, setMinutes] = useState(String(MINUTES[1]));
  const [note, setNote] = useState("");
  const [removing, setRemoving] = useState(Boolean(report?.message));
  const lasting = action === "mute" || action === "ban";
  const actions = report ? PENALTIES : [...PENALTIES, ...PARDONS];
  const spans = MINUTES.map((span) => ({ value: String(span), label: writeSpan(span) }));

  async function submit() {
    const subject = report ? { report: report.id } : { user: name.trim() };
    await moderationApi.act({
      action,
      note,
      ...subject,
      ...(lasting && minutes && { minutes: Number(minutes) }),
    });
    if (removing) await moderationApi.act({ action: "remove_message", ...subject });
    onDone();
    onClose();
  }

  return (
    <Dialog
      title={
        report
          ? moderationWords.value.measureAgainst(nameInText(report.user))
          : moderationWords.value.onPlayer
      }
      onClose={onClose}
    >
      <Form submitLabel={moderationWords.value.apply} onSubmit={submit}>
        {!report && (
          <Field
            label={moderationWords.value.player}
            autocomplete="off"
            autofocus
            required
            value={name}
            onInput={setName}
          />
        )}
        <Select
          label={moderationWords.value.measure}
          options={actions.map((value) => ({
            value,
            label: moderationWords.value.measures[value],
          }))}
          value={action}
          onChange={setAction}
        />
        {lasting && (
          <Select
            label={moderationWords.value.duration}
            options={[...spans, { value: "", label: moderationWords.value.forGood }]}
            value={minutes}
            onChange={setMinutes}
          />
        )}
        {report?.message && (
          <Switch label={moderationWords.value.alsoRemove} on={removing} onChange={setRemoving} />
        )}
        <TextArea
          label={moderationWords.value.note}
          note={moderationWords.value.noteNote}
          maxLength={MAX_NOTE}
          value={note}
          onInput={setNote}
        />
      </Form>
    </Dialog>
  );
}
