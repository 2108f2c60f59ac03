import { useLocation } from "preact-iso";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { playComputer, type Occasion } from "./start";
import { ComputerTerms } from "./TermFields";

export function ComputerDialog({ variant, fen, onClose }: Occasion) {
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
