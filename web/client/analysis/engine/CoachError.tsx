import { Lock } from "lucide-preact";
import type { Problem } from "../../api/problem";
import { t } from "../../text";
import { explain } from "../../text/problems";
import { Button } from "../../ui/buttons/Button";
import { ErrorMessage } from "../../ui/feedback/ErrorMessage";
import { analysisWords } from "../words";

/** Why the coach gave no answer. To wait for the end of a rated game is a rule, and no fault. */
export function CoachError({ problem, reload }: { problem?: Problem; reload: () => void }) {
  if (!problem) return null;
  return (
    <div class="coach-error">
      {problem.code === "rated_game_in_play" ? (
        <div class="coach-error__lock" role="status">
          <Lock size={20} aria-hidden />
          <p>
            <strong>{analysisWords.value.engine.locked}</strong>
            {explain(problem)}
          </p>
        </div>
      ) : (
        <ErrorMessage problem={problem} />
      )}
      {problem.status !== 422 && <Button onClick={reload}>{t.actions.retry}</Button>}
    </div>
  );
}
