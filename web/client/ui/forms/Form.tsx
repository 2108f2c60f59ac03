import type { ComponentChildren } from "preact";
import { Button } from "../buttons/Button";
import { ErrorMessage } from "../feedback/ErrorMessage";
import { useAction } from "../hooks/action";

interface Props {
  submitLabel: string;
  tone?: "primary" | "danger";
  onSubmit: () => Promise<unknown>;
  children: ComponentChildren;
}

/** A form with one submit button, which shows the server's reason if it refuses. */
export function Form({ submitLabel, tone = "primary", onSubmit, children }: Props) {
  const action = useAction();
  return (
    <form
      class="stack form"
      onSubmit={(event) => {
        event.preventDefault();
        action.run(onSubmit);
      }}
    >
      {children}
      <ErrorMessage problem={action.problem} />
      <Button submit tone={tone} busy={action.busy}>
        {submitLabel}
      </Button>
    </form>
  );
}
