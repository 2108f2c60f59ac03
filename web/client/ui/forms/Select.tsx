import { ChevronDown, type LucideIcon } from "lucide-preact";
import { Labelled } from "./Labelled";

interface Props<T extends string> {
  label: string;
  note?: string;
  options: { value: T; label: string; lang?: string }[];
  /** In place of the arrow, for a list that must be found without reading its label. */
  icon?: LucideIcon;
  value: T;
  onChange: (value: T) => void;
}

/** A drop-down list, for more options than `Choice` has room for. */
export function Select<T extends string>(props: Props<T>) {
  const { label, note, options, value, onChange, icon: Icon = ChevronDown } = props;
  return (
    <Labelled label={label} note={note}>
      {(attributes) => (
        <div class="select">
          <select
            {...attributes}
            class="input"
            value={value}
            onChange={(event) => onChange(event.currentTarget.value as T)}
          >
            {options.map((option) => (
              <option key={option.value} value={option.value} lang={option.lang}>
                {option.label}
              </option>
            ))}
          </select>
          <Icon size={18} aria-hidden />
        </div>
      )}
    </Labelled>
  );
}
