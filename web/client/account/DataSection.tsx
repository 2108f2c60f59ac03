import { Download } from "lucide-preact";
import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { addresses } from "../addresses";
import { accountApi } from "../api/account";
import { deleteAccount } from "../api/session";
import type { User } from "../api/types";
import { saveFile } from "../browser/download";
import { t } from "../text";
import { useAction } from "../ui/action";
import { Button } from "../ui/Button";
import { Complaint } from "../ui/Complaint";
import { Dialog } from "../ui/Dialog";
import { DialogButton } from "../ui/DialogButton";
import { Form } from "../ui/Form";
import { Row, Section } from "../ui/Section";
import { access } from "./access";
import { PasswordField } from "./fields";

function DeletionDialog({ user, onClose }: { user: User; onClose: () => void }) {
  const { route } = useLocation();
  const [password, setPassword] = useState("");
  return (
    <Dialog title={t.personal.deleteQuestion} onClose={onClose}>
      <p>{t.personal.deleteWarning}</p>
      <Form
        tone="danger"
        submitLabel={t.personal.deleteForGood}
        onSubmit={() => deleteAccount(password).then(() => route(addresses.home))}
      >
        {user.registered && <PasswordField autofocus value={password} onInput={setPassword} />}
      </Form>
    </Dialog>
  );
}

export function DataSection({ user }: { user: User }) {
  const action = useAction();
  const download = async () => saveFile(await accountApi.export(), "damka.json");
  return (
    <Section title={t.personal.data}>
      <Complaint problem={action.problem} />
      <Row title={t.personal.export} note={t.personal.exportNote}>
        <Button icon={Download} busy={action.busy} onClick={() => action.run(download)}>
          {t.personal.download}
        </Button>
      </Row>
      {!access.value.child_mode && (
        <Row title={t.personal.deletion} note={t.personal.deletionNote}>
          <DialogButton
            tone="danger"
            dialog={(close) => <DeletionDialog user={user} onClose={close} />}
          >
            {t.actions.delete}
          </DialogButton>
        </Row>
      )}
    </Section>
  );
}
