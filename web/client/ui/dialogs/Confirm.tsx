import { t } from "../../text";
import { Button } from "../buttons/Button";
import { ErrorMessage } from "../feedback/ErrorMessage";
import { useAction } from "../hooks/action";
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
      <ErrorMessage problem={action.problem} />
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
