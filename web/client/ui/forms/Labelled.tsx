import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props {
  label: string;
  note?: string;
  /** Draws the control, with the attributes that tie it to its label and note. */
  children: (attributes: { id: string; "aria-describedby"?: string }) => ComponentChildren;
}

/** A control with its label above and its note below. */
export function Labelled({ label, note, children }: Props) {
  const id = useId();
  return (
    <div class="field">
      <label class="field__label" for={id}>
        {label}
      </label>
      {children({ id, "aria-describedby": note && `${id}-note` })}
      {note && (
        <p id={`${id}-note`} class="field__note">
          {note}
        </p>
      )}
    </div>
  );
}
