import { MailCheck } from "lucide-preact";
import { useState } from "preact/hooks";
import { methodApi } from "../../api/resources/signInMethods";
import { Dialog } from "../../ui/dialogs/Dialog";
import { DialogButton } from "../../ui/dialogs/DialogButton";
import { InfoMessage } from "../../ui/feedback/InfoMessage";
import { Field } from "../../ui/forms/Field";
import { Switch } from "../../ui/forms/Switch";
import { Row } from "../../ui/layout/Section";
import { language } from "../../user/language";
import { changeSettings, settings } from "../../user/settings";
import { signInWords } from "../auth/words";
import { MAX_EMAIL } from "../limits";
import { personalWords } from "../words";
import { updateMethods } from "./methods";
import { OwnerForm } from "./OwnerForm";
import { RemoveButton } from "./RemoveButton";

function AddressDialog({ onSent, onClose }: { onSent: (to: string) => void; onClose: () => void }) {
  const words = personalWords.value.ways;
  const [typed, setTyped] = useState("");

  async function submit(password: string) {
    const address = typed.trim();
    await methodApi.setEmail({ address, password, language: language.peek() });
    onSent(address);
    onClose();
  }

  return (
    <Dialog title={words.addEmail} onClose={onClose}>
      <OwnerForm submitLabel={signInWords.value.sendLink} onSubmit={submit}>
        <Field
          label={words.email}
          autocomplete="email"
          inputMode="email"
          required
          maxLength={MAX_EMAIL}
          value={typed}
          onInput={setTyped}
        />
      </OwnerForm>
    </Dialog>
  );
}

function ConfirmedAddress({ email }: { email: string }) {
  const words = personalWords.value.ways;
  const remove = (password: string) =>
    methodApi.removeEmail(password).then(() => updateMethods({ email: null }));
  return (
    <>
      <Row title={email} note={words.emailNote}>
        <RemoveButton name={email} onRemove={remove} />
      </Row>
      <Switch
        label={words.notify}
        note={words.notifyNote}
        on={settings.value.notify_by_email}
        onChange={(on) => changeSettings({ notify_by_email: on })}
      />
    </>
  );
}

function NoAddress() {
  const words = personalWords.value.ways;
  const [sentTo, setSentTo] = useState<string>();
  return (
    <>
      <Row title={words.email} note={words.emailNote}>
        <DialogButton dialog={(close) => <AddressDialog onSent={setSentTo} onClose={close} />}>
          {words.addEmail}
        </DialogButton>
      </Row>
      {sentTo && <InfoMessage icon={MailCheck}>{words.emailSent(sentTo)}</InfoMessage>}
    </>
  );
}

export function EmailRows({ email }: { email: string | null }) {
  return email ? <ConfirmedAddress email={email} /> : <NoAddress />;
}
