import { Check, Copy } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../text";
import { Button } from "../buttons/Button";

/** A read-only field with a button that copies its link or code. */
export function CopyField({ label, value }: { label: string; value: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  async function copy() {
    try {
      // eslint-disable-next-line no-restricted-properties -- Its absence is caught.
      await navigator.clipboard.writeText(value);
      setCopied(true);
    } catch {
      // If the older way fails as well, the text is left ready to copy by hand.
      field.current?.focus();
      field.current?.setSelectionRange(0, value.length);
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- Plain HTTP has no other way.
      setCopied(document.execCommand("copy"));
    }
  }

  return (
    <div class="input-row">
      <input
        ref={field}
        class="input"
        readOnly
        aria-label={label}
        value={value}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button tone="primary" icon={copied ? Check : Copy} onClick={() => void copy()}>
        {copied ? t.actions.copied : t.actions.copy}
      </Button>
    </div>
  );
}
