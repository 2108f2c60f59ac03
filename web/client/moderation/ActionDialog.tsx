import { useState } from "preact/hooks";
import { MAX_NOTE, moderationApi, type Report } from "../api/resources/moderation";
import { nameInText } from "../players/names";
import { t } from "../text";
import { Dialog } from "../ui/dialogs/Dialog";
import { Field } from "../ui/forms/Field";
import { Form } from "../ui/forms/Form";
import { Select } from "../ui/forms/Select";
import { Switch } from "../ui/forms/Switch";
import { TextArea } from "../ui/forms/TextArea";
import { writeSpan } from "./span";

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
      title={report ? t.moderation.measureAgainst(nameInText(report.user)) : t.moderation.onPlayer}
      onClose={onClose}
    >
      <Form submitLabel={t.moderation.apply} onSubmit={submit}>
        {!report && (
          <Field
            label={t.moderation.player}
            autocomplete="off"
            autofocus
            required
            value={name}
            onInput={setName}
          />
        )}
        <Select
          label={t.moderation.measure}
          options={actions.map((value) => ({ value, label: t.moderation.measures[value] }))}
          value={action}
          onChange={setAction}
        />
        {lasting && (
          <Select
            label={t.moderation.duration}
            options={[...spans, { value: "", label: t.moderation.forGood }]}
            value={minutes}
            onChange={setMinutes}
          />
        )}
        {report?.message && (
          <Switch label={t.moderation.alsoRemove} on={removing} onChange={setRemoving} />
        )}
        <TextArea
          label={t.moderation.note}
          note={t.moderation.noteNote}
          maxLength={MAX_NOTE}
          value={note}
          onInput={setNote}
        />
      </Form>
    </Dialog>
  );
}
