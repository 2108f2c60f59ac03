import { Download } from "lucide-preact";
import { saveFile } from "../../browser/download";
import { t } from "../../text";
import { Button } from "../../ui/buttons/Button";
import { Dialog } from "../../ui/dialogs/Dialog";
import { CopyField } from "../../ui/forms/CopyField";
import { Labelled } from "../../ui/forms/Labelled";
import { writePdn } from "../model/pdn";
import type { Study } from "../model/study";
import { analysisWords } from "../words";

export function ExportDialog({ study, onClose }: { study: Study; onClose: () => void }) {
  const words = analysisWords.value.save;
  const pdn = writePdn(study.tree.value, study.work.value.tags);
  return (
    <Dialog title={words.title} onClose={onClose}>
      <div>
        <p class="field__label">{words.fen}</p>
        <CopyField label={words.fen} value={study.node.value.fen} />
      </div>
      <Labelled label={words.pdn}>
        {(attributes) => (
          <textarea
            {...attributes}
            class="input notation-text"
            rows={9}
            readOnly
            value={pdn}
            onFocus={(event) => event.currentTarget.select()}
          />
        )}
      </Labelled>
      <Button
        icon={Download}
        onClick={() => saveFile(new Blob([pdn]), `damka-${study.variant.id}.pdn`)}
      >
        {t.game.download}
      </Button>
    </Dialog>
  );
}
