import { Check } from "lucide-preact";
import { useState } from "preact/hooks";
import { accountApi } from "../../api/resources/account";
import { changePassword, showCode } from "../../api/session";
import { t } from "../../text";
import { Dialog } from "../../ui/dialogs/Dialog";
import { DialogButton } from "../../ui/dialogs/DialogButton";
import { InfoMessage } from "../../ui/feedback/InfoMessage";
import { Row, Section } from "../../ui/layout/Section";
import { PasswordField } from "../credentialFields";
import { myMethods, updateMethods } from "../ways/methods";
import { OwnerForm } from "../ways/OwnerForm";
import { personalWords } from "../words";

/** What the row and the dialog say, which depends on whether the account has a password yet. */
function passwordWords() {
  const words = personalWords.value;
  return myMethods.value?.password
    ? { action: words.changePassword, note: words.passwordNote }
    : { action: words.firstPassword, note: words.firstPasswordNote };
}

function PasswordDialog({ onChanged, onClose }: { onChanged: () => void; onClose: () => void }) {
  const { action, note } = passwordWords();
  const [chosen, setChosen] = useState("");
  const submit = (password: string) =>
    changePassword({ password, new_password: chosen }).then(onClose).then(onChanged);
  return (
    <Dialog title={action} onClose={onClose}>
      <p>{note}</p>
      <OwnerForm
        submitLabel={t.account.setPassword}
        passwordLabel={personalWords.value.presentPassword}
        onSubmit={submit}
      >
        <PasswordField isNew label={t.account.newPassword} value={chosen} onInput={setChosen} />
      </OwnerForm>
    </Dialog>
  );
}

function CodeDialog({ onClose }: { onClose: () => void }) {
  const words = personalWords.value;
  async function submit(password: string) {
    const { recovery_code } = await accountApi.newRecoveryCode(password);
    onClose();
    showCode(recovery_code);
  }
  return (
    <Dialog title={t.account.code} onClose={onClose}>
      <p>{words.codeNote}</p>
      <OwnerForm submitLabel={words.makeCode} onSubmit={submit} />
    </Dialog>
  );
}

export function SecuritySection({ onPasswordChanged }: { onPasswordChanged: () => void }) {
  const words = personalWords.value;
  const { action, note } = passwordWords();
  const [changed, setChanged] = useState(false);

  function onChanged() {
    setChanged(true);
    updateMethods({ password: true });
    onPasswordChanged();
  }

  return (
    <Section title={words.security}>
      {changed && <InfoMessage icon={Check}>{words.passwordChanged}</InfoMessage>}
      <Row title={t.account.password} note={note}>
        <DialogButton dialog={(close) => <PasswordDialog onChanged={onChanged} onClose={close} />}>
          {action}
        </DialogButton>
      </Row>
      <Row title={t.account.code} note={words.codeNote}>
        <DialogButton dialog={(close) => <CodeDialog onClose={close} />}>
          {words.newCode}
        </DialogButton>
      </Row>
    </Section>
  );
}
