import { Check, Copy } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../text";
import { Button } from "../ui/Button";

export function ShareLink({ link }: { link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      // Pages served over plain HTTP have no clipboard, so leave the link ready to copy by hand.
      field.current?.focus();
    }
  }

  return (
    <div class="share">
      <input
        ref={field}
        class="input"
        readOnly
        aria-label={t.challenge.link}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button tone="primary" icon={copied ? Check : Copy} onClick={() => void copy()}>
        {copied ? t.challenge.copied : t.challenge.copy}
      </Button>
    </div>
  );
}
