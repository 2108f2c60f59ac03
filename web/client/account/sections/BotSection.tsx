import { accountApi } from "../../api/resources/account";
import { updateUser } from "../../api/session";
import type { User } from "../../api/types";
import { Dialog } from "../../ui/dialogs/Dialog";
import { DialogButton } from "../../ui/dialogs/DialogButton";
import { Row, Section } from "../../ui/layout/Section";
import { OwnerForm } from "../ways/OwnerForm";
import { personalWords } from "../words";

const COMMAND = `damka bot --url ${location.origin} --token TOKEN -- COMMAND`;

function DeclarationDialog({ user, onClose }: { user: User; onClose: () => void }) {
  const words = personalWords.value.bot;

  async function submit(password: string) {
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
      <OwnerForm tone="danger" submitLabel={words.confirm} onSubmit={submit} />
    </Dialog>
  );
}

export function BotSection({ user }: { user: User }) {
  const words = personalWords.value.bot;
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
