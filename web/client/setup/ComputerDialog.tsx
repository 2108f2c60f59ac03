import { useLocation } from "preact-iso";
import type { Variant } from "../api/types";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { playComputer } from "./start";
import { ComputerTerms } from "./TermFields";

export function ComputerDialog({ variant, onClose }: { variant: Variant; onClose: () => void }) {
  const { route } = useLocation();
  return (
    <Dialog title={t.home.computer} onClose={onClose}>
      <Form submitLabel={t.terms.start} onSubmit={async () => route(await playComputer(variant))}>
        <ComputerTerms variant={variant} />
      </Form>
    </Dialog>
  );
}
