import { X } from "lucide-preact";
import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { NAME } from "../../account/limits";
import { personalWords } from "../../account/words";
import { addresses } from "../../addresses";
import { classApi } from "../../api/resources/classes";
import { myId } from "../../api/session";
import { t } from "../../text";
import { ConfirmButton } from "../../ui/dialogs/ConfirmButton";
import { Form } from "../../ui/forms/Form";
import { NameForm } from "../../ui/forms/NameForm";
import { Row, Section } from "../../ui/layout/Section";
import type { Live } from "../live";
import { classWords } from "../words";
import { ClassFields } from "./ClassFields";

export function ClassSettings({ live: { schoolClass } }: { live: Live }) {
  const { id, name, variant, teachers } = schoolClass;
  const { settings: words, add, remove, code } = classWords.value;
  const { route } = useLocation();
  const [draft, setDraft] = useState({ name, variant });
  const leave = () => route(addresses.classes, true);
  const isSaved = draft.name === name && draft.variant === variant;

  return (
    <>
      <Section title={t.settings.title}>
        <Form
          submitLabel={isSaved ? t.actions.saved : t.actions.save}
          onSubmit={() => classApi.change(id, draft)}
        >
          <ClassFields draft={draft} onChange={setDraft} />
        </Form>
      </Section>
      <Section title={words.teachers} note={words.teachersNote}>
        {teachers.map((teacher) => (
          <Row key={teacher.id} title={teacher.name}>
            {teachers.length > 1 && (
              <ConfirmButton
                tone="quiet"
                icon={X}
                label={remove(teacher.name)}
                confirm={{
                  question: remove(teacher.name),
                  warning: words.teacherWarning,
                  confirmLabel: t.actions.delete,
                  onConfirm: () =>
                    classApi
                      .removeTeacher(id, teacher.name)
                      .then(() => teacher.id === myId.peek() && leave()),
                }}
              />
            )}
          </Row>
        ))}
        <NameForm
          label={words.teacherName}
          maxLength={NAME.maxLength}
          submitLabel={add}
          onSubmit={(teacher) => classApi.addTeacher(id, teacher)}
        />
      </Section>
      <div class="card section">
        <Row title={code} note={schoolClass.code ?? undefined}>
          <ConfirmButton
            confirm={{
              question: personalWords.value.makeCode,
              warning: words.codeWarning,
              confirmLabel: personalWords.value.newCode,
              onConfirm: () => classApi.change(id, { new_code: true }),
            }}
          >
            {personalWords.value.newCode}
          </ConfirmButton>
        </Row>
        <Row title={words.erase} note={personalWords.value.deletionNote}>
          <ConfirmButton
            tone="danger"
            confirm={{
              question: words.erase,
              warning: words.eraseWarning,
              confirmLabel: personalWords.value.deleteForGood,
              onConfirm: () => classApi.erase(id).then(leave),
            }}
          >
            {t.actions.delete}
          </ConfirmButton>
        </Row>
      </div>
    </>
  );
}
