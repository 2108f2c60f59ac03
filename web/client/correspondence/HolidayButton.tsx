import { TreePalm } from "lucide-preact";
import { t } from "../text";
import { Dialog } from "../ui/dialogs/Dialog";
import { DialogButton } from "../ui/dialogs/DialogButton";
import { HolidayPanel } from "./HolidayPanel";

export function HolidayButton() {
  return (
    <DialogButton
      tone="quiet"
      icon={TreePalm}
      dialog={(close) => (
        <Dialog title={t.slowGame.holiday} onClose={close}>
          <HolidayPanel />
        </Dialog>
      )}
    >
      <span class="slow-row__holiday">{t.slowGame.holiday}</span>
    </DialogButton>
  );
}
