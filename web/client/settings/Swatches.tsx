import { Check } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props<T extends string> {
  legend: string;
  ids: readonly T[];
  names: Record<T, string>;
  picture: (id: T) => ComponentChildren;
  value: string;
  onChange: (id: T) => void;
}

/** A choice among piece sets or board themes, each shown as a picture. */
export function Swatches<T extends string>({
  legend,
  ids,
  names,
  picture,
  value,
  onChange,
}: Props<T>) {
  const group = useId();
  // Another client may have saved a look that this one lacks. The board then draws the first.
  const chosen = ids.find((id) => id === value) ?? ids[0];
  return (
    <fieldset>
      <legend class="field__label">{legend}</legend>
      <div class="swatches">
        {ids.map((id) => (
          <label key={id} class="swatch">
            <input
              type="radio"
              name={group}
              checked={id === chosen}
              onChange={() => onChange(id)}
            />
            {picture(id)}
            {id === chosen && <Check class="swatch__tick" size={22} strokeWidth={3} aria-hidden />}
            {names[id]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
