import { useLocation } from "preact-iso";
import { t } from "../text";
import { Dialog } from "../ui/dialogs/Dialog";
import { Form } from "../ui/forms/Form";
import { playComputer, type StartDialogProps } from "./start";
import { ComputerTerms } from "./TermFields";

export function ComputerDialog({ variant, fen, onClose }: StartDialogProps) {
  const { route } = useLocation();
  return (
    <Dialog title={t.home.computer} onClose={onClose}>
      <Form
        submitLabel={t.terms.start}
        onSubmit={async () => route(await playComputer(variant, fen))}
      >
        <ComputerTerms variant={variant} />
      </Form>
    </Dialog>
  );
}
