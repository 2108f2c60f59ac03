import { useLocation } from "preact-iso";
import { t } from "../text";
import { Dialog } from "../ui/dialogs/Dialog";
import { Form } from "../ui/forms/Form";
import { playAtOneScreen, type StartDialogProps } from "./start";
import { OneScreenTerms } from "./TermFields";

export function OneScreenDialog({ variant, fen, onClose }: StartDialogProps) {
  const { route } = useLocation();
  return (
    <Dialog title={t.home.oneScreen(variant.sides.length)} onClose={onClose}>
      <Form
        submitLabel={t.terms.start}
        onSubmit={async () => route(await playAtOneScreen(variant, fen))}
      >
        <p class="muted">{t.home.oneScreenNote}</p>
        <OneScreenTerms />
      </Form>
    </Dialog>
  );
}
