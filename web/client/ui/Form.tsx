import type { ComponentChildren } from "preact";
import { useAction } from "./action";
import { Button } from "./Button";
import { Complaint } from "./Complaint";

interface Props {
  submitLabel: string;
  tone?: "primary" | "danger";
  onSubmit: () => Promise<unknown>;
  children: ComponentChildren;
}

/** Fields, one button, and the server's reason if it refuses. */
export function Form({ submitLabel, tone = "primary", onSubmit, children }: Props) {
  const action = useAction();
  return (
    <form
      class="form"
      onSubmit={(event) => {
        event.preventDefault();
        action.run(onSubmit);
      }}
    >
      {children}
      <Complaint problem={action.problem} />
      <Button submit tone={tone} busy={action.busy}>
        {submitLabel}
      </Button>
    </form>
  );
}
