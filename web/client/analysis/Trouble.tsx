import { Lock } from "lucide-preact";
import type { Problem } from "../api/problem";
import { t } from "../text";
import { explain } from "../text/problems";
import { Button } from "../ui/Button";
import { Complaint } from "../ui/Complaint";
import { analysisWords } from "./words";

/** Why the coach gave no answer. To wait for the end of a rated game is a rule, and no fault. */
export function Trouble({ problem, reload }: { problem?: Problem; reload: () => void }) {
  if (!problem) return null;
  return (
    <div class="trouble">
      {problem.code === "rated_game_in_play" ? (
        <div class="trouble__lock" role="status">
          <Lock size={20} aria-hidden />
          <p>
            <strong>{analysisWords.value.engine.locked}</strong>
            {explain(problem)}
          </p>
        </div>
      ) : (
        <Complaint problem={problem} />
      )}
      {problem.status !== 422 && <Button onClick={reload}>{t.actions.retry}</Button>}
    </div>
  );
}
