import { Dialog } from "../../ui/dialogs/Dialog";
import { DialogButton } from "../../ui/dialogs/DialogButton";
import { personalWords } from "../words";
import { OwnerForm } from "./OwnerForm";

interface Props {
  /** What is to be removed. */
  name: string;
  onRemove: (password: string) => Promise<void>;
}

export function RemoveButton({ name, onRemove }: Props) {
  const words = personalWords.value.ways;
  const dialog = (close: () => void) => (
    <Dialog title={words.removeQuestion(name)} onClose={close}>
      <OwnerForm
        tone="danger"
        submitLabel={words.remove}
        onSubmit={(password) => onRemove(password).then(close)}
      />
    </Dialog>
  );
  return <DialogButton dialog={dialog}>{words.remove}</DialogButton>;
}
