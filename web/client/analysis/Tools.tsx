import { Bot, ChartSpline, Download, FolderOpen, History } from "lucide-preact";
import { useLocation } from "preact-iso";
import { playOn } from "../setup/start";
import { useAction } from "../ui/action";
import { Button } from "../ui/Button";
import { Complaint } from "../ui/Complaint";
import { DialogButton } from "../ui/DialogButton";
import { ExportDialog } from "./ExportDialog";
import { OpenDialog } from "./OpenDialog";
import { SavedDialog } from "./SavedDialog";
import type { Study } from "./study";
import { analysisWords } from "./words";

/** `playable` says whether the position on the board has a move. */
export function Tools({ study, playable }: { study: Study; playable: boolean }) {
  const words = analysisWords.value;
  const { route } = useLocation();
  const action = useAction();
  const { variant } = study;
  const tree = study.tree.value;
  const end = tree.endFrom(tree.root);
  return (
    <div class="card desk__card desk__tools">
      {tree.playTo(end).length > 1 && study.work.value.reviewed?.end !== end.id && (
        <Button tone="primary" icon={ChartSpline} onClick={() => study.review()}>
          {words.review.start}
        </Button>
      )}
      <Button
        icon={Bot}
        disabled={!playable}
        busy={action.busy}
        onClick={() => action.run(async () => route(await playOn(variant, study.node.value.fen)))}
      >
        {words.playOn}
      </Button>
      <Complaint problem={action.problem} />
      <DialogButton
        icon={FolderOpen}
        dialog={(close) => <OpenDialog variant={variant} onClose={close} />}
      >
        {words.open.title}
      </DialogButton>
      <DialogButton
        icon={History}
        dialog={(close) => <SavedDialog study={study} onClose={close} />}
      >
        {words.saved.title}
      </DialogButton>
      <DialogButton
        icon={Download}
        dialog={(close) => <ExportDialog study={study} onClose={close} />}
      >
        {words.save.title}
      </DialogButton>
    </div>
  );
}
