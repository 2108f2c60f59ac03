import { GitBranch, RotateCcw } from "lucide-preact";
import { useLocation } from "preact-iso";
import type { Study } from "../analysis/study";
import { analysisWords } from "../analysis/words";
import { written } from "../analysis/writing";
import type { ReviewedPly } from "../api/types";
import { playOn } from "../setup/start";
import { useAction } from "../ui/action";
import { Button } from "../ui/Button";
import { Complaint } from "../ui/Complaint";
import { nameFor } from "./judgement";

/** What was wrong with the move on the board, and the two ways to do better. */
export function Verdict({ study, ply }: { study: Study; ply: ReviewedPly }) {
  const words = analysisWords.value.review;
  const { route } = useLocation();
  const action = useAction();
  const before = study.tree.value.parentOf(study.node.value);
  const [better] = ply.better;
  if (!before) return null;
  return (
    <div class="verdict" data-judgement={ply.judgement}>
      <p role="status">
        <strong>{words.by(nameFor(ply.judgement), ply.side)}</strong>{" "}
        {better && words.better(written(better, study.variant))}
      </p>
      <Complaint problem={action.problem} />
      {study.playable && (
        <div class="verdict__ways">
          <Button
            tone="primary"
            icon={RotateCcw}
            busy={action.busy}
            onClick={() =>
              action.run(async () => route(await playOn(study.variant, ply.fen_before)))
            }
          >
            {words.tryAgain}
          </Button>
          <Button
            icon={GitBranch}
            onClick={() => action.run(() => study.follow(before, ply.better))}
          >
            {words.showBetter}
          </Button>
        </div>
      )}
    </div>
  );
}
