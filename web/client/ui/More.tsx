import { t } from "../text";
import { useAction } from "./action";
import { Button } from "./Button";
import { Complaint } from "./Complaint";

/** The button for the next page, while there is one. */
export function More({ more, label }: { more?: () => Promise<void>; label?: string }) {
  const action = useAction();
  if (!more) return null;
  return (
    <div class="more">
      <Complaint problem={action.problem} />
      <Button busy={action.busy} onClick={() => action.run(more)}>
        {label ?? t.actions.more}
      </Button>
    </div>
  );
}
