import { Check, ShieldCheck } from "lucide-preact";
import { useState } from "preact/hooks";
import { addresses } from "../../addresses";
import { fairPlayApi } from "../../api/resources/fairPlay";
import { MAX_NOTE } from "../../api/resources/moderation";
import { t } from "../../text";
import { formatMoment } from "../../text/dates";
import { LinkButton } from "../../ui/buttons/Button";
import { InfoMessage } from "../../ui/feedback/InfoMessage";
import { Notice, Pending } from "../../ui/feedback/Notice";
import { Form } from "../../ui/forms/Form";
import { TextArea } from "../../ui/forms/TextArea";
import { useResource } from "../../ui/hooks/resource";
import { useTitle } from "../../ui/hooks/title";
import { Section } from "../../ui/layout/Section";
import { access, refreshAccess } from "../../user/access";
import { moderationWords } from "../words";

const checkMark = () => refreshAccess().then(() => true);

function AppealForm() {
  const words = moderationWords.value.appeal;
  const [reason, setReason] = useState("");
  const [sent, setSent] = useState(false);
  const child = access.value.child_mode;
  const submit = () => fairPlayApi.appeal(child ? "" : reason).then(() => setSent(true));
  if (sent) return <InfoMessage icon={Check}>{words.sent}</InfoMessage>;
  return (
    <Form submitLabel={words.send} onSubmit={submit}>
      {!child && (
        <TextArea
          label={words.reason}
          note={t.report.reasonNote}
          maxLength={MAX_NOTE}
          value={reason}
          onInput={setReason}
        />
      )}
    </Form>
  );
}

/** Tells a player what their mark as a cheat means, and takes their appeal. */
export function AppealScreen() {
  const { appeal: words, evidence } = moderationWords.value;
  const checking = useResource(checkMark);
  const { marked_at } = access.value;
  useTitle(t.shell.fairPlay);
  if (!checking.value) return <Pending {...checking} />;
  if (!marked_at) {
    return (
      <Notice icon={ShieldCheck} title={t.shell.fairPlay} advice={t.problems.not_marked}>
        <LinkButton tone="primary" href={addresses.home}>
          {t.actions.home}
        </LinkButton>
      </Notice>
    );
  }
  return (
    <div class="page">
      <h1>{t.shell.fairPlay}</h1>
      <Section title={words.marked} note={evidence.markedAt(formatMoment(marked_at))}>
        <p>{words.meaning}</p>
      </Section>
      <Section title={words.title} note={words.note}>
        <AppealForm />
      </Section>
    </div>
  );
}
