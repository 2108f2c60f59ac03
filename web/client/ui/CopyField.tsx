import { Check, Copy } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../text";
import { Button } from "./Button";

/** A link or a code for the player to take away. */
export function CopyField({ label, value }: { label: string; value: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  async function copy() {
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
    } catch {
      // Pages served over plain HTTP have no clipboard, so leave it ready to copy by hand.
      field.current?.focus();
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
