import { Bot, ChartSpline, Download, FolderOpen, History } from "lucide-preact";
import { useLocation } from "preact-iso";
import { playOn } from "../newGame/start";
import { Button } from "../ui/buttons/Button";
import { DialogButton } from "../ui/dialogs/DialogButton";
import { ErrorMessage } from "../ui/feedback/ErrorMessage";
import { useAction } from "../ui/hooks/action";
import { ExportDialog } from "./files/ExportDialog";
import { OpenDialog } from "./files/OpenDialog";
import { SavedDialog } from "./files/SavedDialog";
import type { BoardState } from "./model/boardState";
import { analysisWords } from "./words";

/** `playable` says whether the position on the board has a move. */
export function Tools({ study, playable }: { study: BoardState; playable: boolean }) {
  const words = analysisWords.value;
  const { route } = useLocation();
  const action = useAction();
  const { variant } = study;
  const tree = study.tree.value;
  const end = tree.endFrom(tree.root);
  return (
    <div class="card workspace__card workspace__tools">
      {tree.playTo(end).length > 1 && study.doc.value.reviewed?.end !== end.id && (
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
      <ErrorMessage problem={action.problem} />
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
