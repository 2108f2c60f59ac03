import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../../api/problem";
import { Field } from "../../ui/forms/Field";
import { signInWords } from "./words";

interface Props {
  value: string;
  onInput: (value: string) => void;
  /** Set this if the field appears in a form that is open already, where `autofocus` does nothing. */
  takesFocus?: boolean;
}

/** A field for an authenticator app's code. Apps show it with a space, which is dropped. */
export function CodeField({ value, onInput, takesFocus }: Props) {
  const words = signInWords.value;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (takesFocus) box.current?.querySelector("input")?.focus();
  }, [takesFocus]);
  return (
    <div ref={box}>
      <Field
        label={words.code}
        note={words.codeNote}
        autocomplete="one-time-code"
        inputMode="numeric"
        required
        value={value}
        onInput={(typed) => onInput(typed.replace(/\s/g, ""))}
      />
    </div>
  );
}

interface SecondFactor {
  /** The field for the code. It is absent until the server asks for one. */
  field: ComponentChildren;
  /** Sends the request with the code, if any. If the server wants one, the field appears. */
  send: (request: (code?: string) => Promise<void>) => Promise<void>;
}

export function useSecondFactor(): SecondFactor {
  const [code, setCode] = useState<string>();
  return {
    field: code !== undefined && <CodeField takesFocus value={code} onInput={setCode} />,
    async send(request) {
      try {
        await request(code);
      } catch (error) {
        const isAsked = error instanceof Problem && error.code === "code_required";
        if (!isAsked || code !== undefined) throw error;
        setCode("");
      }
    },
  };
}
