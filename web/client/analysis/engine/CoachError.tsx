import { Lock } from "lucide-preact";
import type { Problem } from "../../api/problem";
import { t } from "../../text";
import { explain } from "../../text/problems";
import { Button } from "../../ui/buttons/Button";
import { ErrorMessage } from "../../ui/feedback/ErrorMessage";
import { analysisWords } from "../words";

/**
 * Shows why an analysis request failed. A refusal during a rated game is shown as a notice, not an
 * error.
 */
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
