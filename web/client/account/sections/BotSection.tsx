import { useState } from "preact/hooks";
import { accountApi } from "../../api/resources/account";
import { updateUser } from "../../api/session";
import type { User } from "../../api/types";
import { t } from "../../text";
import { Dialog } from "../../ui/dialogs/Dialog";
import { DialogButton } from "../../ui/dialogs/DialogButton";
import { Form } from "../../ui/forms/Form";
import { Row, Section } from "../../ui/layout/Section";
import { PasswordField } from "../credentialFields";

const COMMAND = `damka bot --url ${location.origin} --token TOKEN -- COMMAND`;

function DeclarationDialog({ user, onClose }: { user: User; onClose: () => void }) {
  const words = t.botAccount;
  const [password, setPassword] = useState("");

  async function submit() {
    await accountApi.declareBot(password);
    onClose();
    updateUser({ ...user, bot: true });
  }

  return (
    <Dialog title={words.question(user.name)} onClose={onClose}>
      <p>
        <strong>{words.warning}</strong>
      </p>
      <p>{words.consequences}</p>
      <Form tone="danger" submitLabel={words.confirm} onSubmit={submit}>
        <PasswordField autofocus value={password} onInput={setPassword} />
      </Form>
    </Dialog>
  );
}

export function BotSection({ user }: { user: User }) {
  const words = t.botAccount;
  return (
    <Section title={words.title}>
      {user.bot ? (
        <Row title={words.isBot} note={words.isBotNote} />
      ) : (
        <Row title={words.isPerson} note={words.isPersonNote}>
          <DialogButton dialog={(close) => <DeclarationDialog user={user} onClose={close} />}>
            {words.declare}
          </DialogButton>
        </Row>
      )}
      <div class="shell-command">
        <p class="note">{words.commandNote}</p>
        <code dir="ltr">{COMMAND}</code>
      </div>
    </Section>
  );
}
