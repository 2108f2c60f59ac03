import { CircleAlert } from "lucide-preact";
import type { Problem } from "../../api/problem";
import { explain } from "../../text/problems";

/** Shows why an action was refused, beside its control. */
export function ErrorMessage({ problem }: { problem: Problem | undefined }) {
  if (!problem) return null;
  return (
    <p class="error-message" role="alert">
      <CircleAlert size={18} aria-hidden />
      {explain(problem)}
    </p>
  );
}
