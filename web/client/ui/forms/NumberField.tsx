import { useState } from "preact/hooks";
import { Labelled } from "./Labelled";

interface Props {
  label: string;
  min: number;
  max: number;
  /** Whether it takes a fraction. */
  fractional?: boolean;
  initial: number;
  /** Hears only of numbers within the limits. The browser keeps a form with another from being sent. */
  onChange: (value: number) => void;
}

export function NumberField({ label, fractional, initial, onChange, ...limits }: Props) {
  const [first] = useState(initial);
  return (
    <Labelled label={label}>
      {(attributes) => (
        <input
          {...attributes}
          {...limits}
          class="input"
          type="number"
          inputMode={fractional ? "decimal" : "numeric"}
          step={fractional ? "any" : 1}
          required
          defaultValue={first}
          onInput={({ currentTarget }) => {
            if (currentTarget.validity.valid) onChange(currentTarget.valueAsNumber);
          }}
        />
      )}
    </Labelled>
  );
}
