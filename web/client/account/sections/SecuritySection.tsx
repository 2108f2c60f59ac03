import { Check } from "lucide-preact";
import { useState } from "preact/hooks";
import { accountApi } from "../../api/resources/account";
import { changePassword, showCode } from "../../api/session";
import { t } from "../../text";
import { Dialog } from "../../ui/dialogs/Dialog";
import { DialogButton } from "../../ui/dialogs/DialogButton";
import { InfoMessage } from "../../ui/feedback/InfoMessage";
import { Form } from "../../ui/forms/Form";
import { Row, Section } from "../../ui/layout/Section";
import { PasswordField } from "../credentialFields";

function PasswordDialog({ onChanged, onClose }: { onChanged: () => void; onClose: () => void }) {
  const [password, setPassword] = useState("");
  const [chosen, setChosen] = useState("");
  const submit = () =>
    changePassword({ password, new_password: chosen }).then(onChanged).then(onClose);
  return (
    <Dialog title={t.personal.changePassword} onClose={onClose}>
      <p>{t.personal.passwordNote}</p>
      <Form submitLabel={t.account.setPassword} onSubmit={submit}>
        <PasswordField
          autofocus
          label={t.personal.presentPassword}
          value={password}
          onInput={setPassword}
        />
        <PasswordField isNew label={t.account.newPassword} value={chosen} onInput={setChosen} />
      </Form>
    </Dialog>
  );
}

function CodeDialog({ onClose }: { onClose: () => void }) {
  const [password, setPassword] = useState("");
  async function submit() {
    const { recovery_code } = await accountApi.newRecoveryCode(password);
    onClose();
    showCode(recovery_code);
  }
  return (
    <Dialog title={t.account.code} onClose={onClose}>
      <Form submitLabel={t.personal.makeCode} onSubmit={submit}>
        <p>{t.personal.codeNote}</p>
        <PasswordField autofocus value={password} onInput={setPassword} />
      </Form>
    </Dialog>
  );
}

export function SecuritySection({ onPasswordChanged }: { onPasswordChanged: () => void }) {
  const [changed, setChanged] = useState(false);

  function onChanged() {
    setChanged(true);
    onPasswordChanged();
  }

  return (
    <Section title={t.personal.security}>
      {changed && <InfoMessage icon={Check}>{t.personal.passwordChanged}</InfoMessage>}
      <Row title={t.account.password} note={t.personal.passwordNote}>
        <DialogButton dialog={(close) => <PasswordDialog onChanged={onChanged} onClose={close} />}>
          {t.personal.changePassword}
        </DialogButton>
      </Row>
      <Row title={t.account.code} note={t.personal.codeNote}>
        <DialogButton dialog={(close) => <CodeDialog onClose={close} />}>
          {t.personal.newCode}
        </DialogButton>
      </Row>
    </Section>
  );
}
