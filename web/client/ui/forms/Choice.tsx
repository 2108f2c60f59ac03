import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Option<T> {
  value: T;
  label: ComponentChildren;
  disabled?: boolean;
}

interface Props<T> {
  legend: string;
  note?: string;
  options: Option<T>[];
  value: T;
  onChange: (value: T) => void;
}

/** A group of radio buttons, for a few options that are all in view. */
export function Choice<T>({ legend, note, options, value, onChange }: Props<T>) {
  const id = useId();
  return (
    <fieldset class="field" aria-describedby={note && id}>
      <legend class="field__label">{legend}</legend>
      <div class="choice">
        {options.map((option) => (
          <label key={option.value} class="choice__option">
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {note && (
        <p id={id} class="field__note">
          {note}
        </p>
      )}
    </fieldset>
  );
}
