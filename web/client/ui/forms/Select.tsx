import { ChevronDown } from "lucide-preact";
import { Labelled } from "./Labelled";

interface Props<T extends string> {
  label: string;
  options: { value: T; label: string }[];
  value: T;
  onChange: (value: T) => void;
}

/** A drop-down list, for more options than `Choice` has room for. */
export function Select<T extends string>({ label, options, value, onChange }: Props<T>) {
  return (
    <Labelled label={label}>
      {(attributes) => (
        <div class="select">
          <select
            {...attributes}
            class="input"
            value={value}
            onChange={(event) => onChange(event.currentTarget.value as T)}
          >
            {options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </select>
          <ChevronDown size={18} aria-hidden />
        </div>
      )}
    </Labelled>
  );
}
