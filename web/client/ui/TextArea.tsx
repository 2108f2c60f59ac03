import { useId } from "preact/hooks";

interface Props {
  label: string;
  note?: string;
  value: string;
  onInput: (value: string) => void;
  maxLength: number;
  required?: boolean;
}

export function TextArea({ label, note, onInput, ...area }: Props) {
  const id = useId();
  return (
    <div class="field">
      <label class="field__label" for={id}>
        {label}
      </label>
      <textarea
        id={id}
        class="input"
        rows={3}
        dir="auto"
        aria-describedby={note && `${id}-note`}
        onInput={(event) => onInput(event.currentTarget.value)}
        {...area}
      />
      {note && (
        <p id={`${id}-note`} class="field__note">
          {note}
        </p>
      )}
    </div>
  );
}
