import { t } from "../text";
import { Button } from "./buttons/Button";
import { ErrorMessage } from "./feedback/ErrorMessage";
import { useAction } from "./hooks/action";

/** The button for the next page, while there is one. */
export function LoadMoreButton({ more, label }: { more?: () => Promise<void>; label?: string }) {
  const action = useAction();
  if (!more) return null;
  return (
    <div class="more">
      <ErrorMessage problem={action.problem} />
      <Button busy={action.busy} onClick={() => action.run(more)}>
        {label ?? t.actions.more}
      </Button>
    </div>
  );
}
