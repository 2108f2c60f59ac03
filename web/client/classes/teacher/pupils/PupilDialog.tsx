import { Award, IdCard } from "lucide-preact";
import { useState } from "preact/hooks";
import { personalWords } from "../../../account/words";
import { addresses } from "../../../addresses";
import { classApi, MAX_NAME, type Pupil } from "../../../api/resources/classes";
import type { Schema } from "../../../api/types";
import { ShareLink } from "../../../challenge/ShareLink";
import { t } from "../../../text";
import { Button, LinkButton } from "../../../ui/buttons/Button";
import { ConfirmButton } from "../../../ui/dialogs/ConfirmButton";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { ErrorMessage } from "../../../ui/feedback/ErrorMessage";
import { Field } from "../../../ui/forms/Field";
import { Form } from "../../../ui/forms/Form";
import { useAction } from "../../../ui/hooks/action";
import { Row, Section } from "../../../ui/layout/Section";
import { handoverLink } from "../../links";
import { Picture } from "../../Picture";
import { PASSWORD_PICTURES } from "../../pictures";
import { classWords } from "../../words";

interface Props {
  classId: string;
  pupil: Pupil;
  onClose: () => void;
}

/** All that a teacher can do about one pupil. */
export function PupilDialog({ classId, pupil, onClose }: Props) {
  const { pupils: words, handover, paper, remove } = classWords.value;
  const [name, setName] = useState(pupil.name);
  const action = useAction();
  const change = (changes: Partial<Schema["PupilChanges"]>) =>
    classApi.changePupil(classId, pupil.id, changes);
  const code = pupil.handover_code;

  return (
    <Dialog title={pupil.name} onClose={onClose}>
      <ErrorMessage problem={action.problem} />
      {pupil.locked && (
        <Row title={words.locked} note={words.lockedNote}>
          <Button tone="primary" onClick={() => action.run(() => change({ unlock: true }))}>
            {words.unlock}
          </Button>
        </Row>
      )}
      <Row title={t.account.password}>
        <span class="pupil-card__password">
          {pupil.password.map((number) => (
            <Picture key={number} drawing={PASSWORD_PICTURES[number]} />
          ))}
        </span>
      </Row>
      <div class="actions">
        <LinkButton icon={IdCard} href={addresses.class(classId, "cards", pupil.id)}>
          {paper.print}
        </LinkButton>
        <ConfirmButton
          confirm={{
            question: words.newCard,
            warning: words.newCardWarning,
            confirmLabel: words.newCard,
            onConfirm: () => change({ new_card: true }),
          }}
        >
          {words.newCard}
        </ConfirmButton>
        <LinkButton icon={Award} href={addresses.class(classId, "certificate", pupil.id)}>
          {paper.certificate}
        </LinkButton>
      </div>
      <Form
        submitLabel={name === pupil.name ? t.actions.saved : t.actions.save}
        onSubmit={() => change({ name })}
      >
        <Field
          label={words.name}
          required
          autocomplete="off"
          maxLength={MAX_NAME}
          value={name}
          onInput={setName}
        />
      </Form>
      <Section title={handover.offer} note={handover.offerNote}>
        {code && <ShareLink path={handoverLink(code)} label={handover.offer} />}
        <Button onClick={() => action.run(() => change({ hand_over: !code }))}>
          {code ? handover.withdraw : handover.makeLink}
        </Button>
      </Section>
      <ConfirmButton
        tone="danger"
        confirm={{
          question: remove(pupil.name),
          warning: words.eraseWarning,
          confirmLabel: personalWords.value.deleteForGood,
          onConfirm: () => classApi.erasePupil(classId, pupil.id),
        }}
      >
        {words.erase}
      </ConfirmButton>
    </Dialog>
  );
}
