import { t } from "../text";
import { useAction } from "./action";
import { Button } from "./Button";
import { Complaint } from "./Complaint";
import { Dialog } from "./Dialog";

interface Props {
  question: string;
  warning: string;
  confirmLabel: string;
  cancelLabel?: string;
  onConfirm: () => Promise<unknown>;
  /** Also called once `onConfirm` has succeeded. */
  onClose: () => void;
}

/** Asks before something that cannot be undone, and stays open if it is refused. */
export function Confirm({
  question,
  warning,
  confirmLabel,
  cancelLabel,
  onConfirm,
  onClose,
}: Props) {
  const action = useAction();
  return (
    <Dialog title={question} onClose={onClose}>
      <p>{warning}</p>
      <Complaint problem={action.problem} />
      <div class="button-row">
        <Button onClick={onClose}>{cancelLabel ?? t.actions.cancel}</Button>
        <Button
          tone="danger"
          busy={action.busy}
          onClick={() => action.run(() => onConfirm().then(onClose))}
        >
          {confirmLabel}
        </Button>
      </div>
    </Dialog>
  );
}
