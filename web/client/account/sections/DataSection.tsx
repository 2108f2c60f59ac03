import { Download } from "lucide-preact";
import { useLocation } from "preact-iso";
import { addresses } from "../../addresses";
import { accountApi } from "../../api/resources/account";
import { saveFile } from "../../browser/download";
import { deleteAccount } from "../../local/userChange";
import { t } from "../../text";
import { Button } from "../../ui/buttons/Button";
import { Dialog } from "../../ui/dialogs/Dialog";
import { DialogButton } from "../../ui/dialogs/DialogButton";
import { ErrorMessage } from "../../ui/feedback/ErrorMessage";
import { useAction } from "../../ui/hooks/action";
import { Row, Section } from "../../ui/layout/Section";
import { access } from "../../user/access";
import { OwnerForm } from "../ways/OwnerForm";
import { personalWords } from "../words";

function DeletionDialog({ onClose }: { onClose: () => void }) {
  const { route } = useLocation();
  return (
    <Dialog title={personalWords.value.deleteQuestion} onClose={onClose}>
      <p>{personalWords.value.deleteWarning}</p>
      <OwnerForm
        tone="danger"
        submitLabel={personalWords.value.deleteForGood}
        onSubmit={(password) => deleteAccount(password).then(() => route(addresses.home))}
      />
    </Dialog>
  );
}

export function DataSection() {
  const action = useAction();
  const download = async () => saveFile(await accountApi.export(), "damka.json");
  return (
    <Section title={personalWords.value.data}>
      <ErrorMessage problem={action.problem} />
      <Row title={personalWords.value.export} note={personalWords.value.exportNote}>
        <Button icon={Download} busy={action.busy} onClick={() => action.run(download)}>
          {personalWords.value.download}
        </Button>
      </Row>
      {!access.value.child_mode && (
        <Row title={personalWords.value.deletion} note={personalWords.value.deletionNote}>
          <DialogButton tone="danger" dialog={(close) => <DeletionDialog onClose={close} />}>
            {t.actions.delete}
          </DialogButton>
        </Row>
      )}
    </Section>
  );
}
