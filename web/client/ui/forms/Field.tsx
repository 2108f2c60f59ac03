import { Eye, EyeOff } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../../text";
import { Button } from "../buttons/Button";
import { Labelled } from "./Labelled";

interface Props {
  label: string;
  note?: string;
  value: string;
  onInput: (value: string) => void;
  secret?: boolean;
  required?: boolean;
  /** Set this on the first field of a dialog. */
  autofocus?: boolean;
  minLength?: number;
  maxLength?: number;
  inputMode?: "numeric" | "email";
  autocomplete:
    | "name"
    | "address-level2"
    | "username"
    | "current-password"
    | "new-password"
    | "email"
    | "one-time-code"
    | "off";
}

export function Field({ label, note, onInput, secret, ...input }: Props) {
  const [revealed, setRevealed] = useState(false);
  const proper = input.autocomplete === "name" || input.autocomplete === "address-level2";
  return (
    <Labelled label={label} note={note}>
      {(attributes) => (
        <div class="field__box">
          <input
            {...attributes}
            class="input"
            {...(secret && !revealed ? { type: "password" } : { type: "text" })}
            autocapitalize={proper ? "words" : "none"}
            spellcheck={false}
            onInput={(event) => onInput(event.currentTarget.value)}
            {...input}
          />
          {secret && (
            <Button
              tone="quiet"
              icon={revealed ? EyeOff : Eye}
              label={revealed ? t.actions.conceal : t.actions.reveal}
              onClick={() => setRevealed(!revealed)}
            />
          )}
        </div>
      )}
    </Labelled>
  );
}
