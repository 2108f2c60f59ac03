import { Trash2 } from "lucide-preact";
import { t } from "../text";
import { Confirm } from "../ui/dialogs/Confirm";
import { DialogButton } from "../ui/dialogs/DialogButton";

export function DeleteMessageButton({ onDelete }: { onDelete: () => Promise<unknown> }) {
  return (
    <DialogButton
      tone="quiet"
      icon={Trash2}
      label={t.inbox.deleteMessage}
      dialog={(close) => (
        <Confirm
          question={t.inbox.deleteMessageQuestion}
          warning={t.inbox.deleteMessageWarning}
          confirmLabel={t.actions.delete}
          onConfirm={onDelete}
          onClose={close}
        />
      )}
    />
  );
}
