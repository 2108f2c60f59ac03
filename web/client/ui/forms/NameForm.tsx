import type { LucideIcon } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../buttons/Button";
import { ErrorMessage } from "../feedback/ErrorMessage";
import { useAction } from "../hooks/action";

interface Props {
  label: string;
  maxLength: number;
  submitLabel: string;
  /** With an icon, the button shows no words. */
  icon?: LucideIcon;
  onSubmit: (name: string) => Promise<unknown>;
}

/** A one-line form for a name. The name stays in the field if it is refused. */
export function NameForm({ label, maxLength, submitLabel, icon, onSubmit }: Props) {
  const [name, setName] = useState("");
  const action = useAction();

  function submit(event: Event) {
    event.preventDefault();
    if (name.trim()) action.run(() => onSubmit(name.trim()).then(() => setName("")));
  }

  return (
    <>
      <form class="input-row" onSubmit={submit}>
        <input
          class="input"
          aria-label={label}
          placeholder={label}
          maxLength={maxLength}
          required
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <Button submit busy={action.busy} icon={icon} label={icon && submitLabel}>
          {!icon && submitLabel}
        </Button>
      </form>
      <ErrorMessage problem={action.problem} />
    </>
  );
}
