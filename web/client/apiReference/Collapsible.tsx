import { signal } from "@preact/signals";
import { Link } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { referenceWords } from "./words";

/** The anchor last followed. It is an object so that following the same one again is a change. */
export const followed = signal({ anchor: "" });

interface Props {
  anchor: string;
  summary: ComponentChildren;
  children: ComponentChildren;
}

/** A collapsed entry, which opens by itself when a link to its anchor is followed. */
export function Collapsible({ anchor, summary, children }: Props) {
  const element = useRef<HTMLDetailsElement>(null);
  const [open, setOpen] = useState(false);
  const call = followed.value.anchor === anchor ? followed.value : undefined;

  useEffect(() => {
    if (!call) return;
    setOpen(true);
    element.current?.scrollIntoView();
    element.current?.querySelector("summary")?.focus({ preventScroll: true });
  }, [call]);

  return (
    <details
      ref={element}
      id={anchor}
      class="api-entry"
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{summary}</summary>
      {open && (
        <div class="stack api-entry__body">
          {children}
          <a class="api-entry__anchor" href={`#${anchor}`}>
            <Link size={14} aria-hidden />
            {referenceWords.value.anchor}
          </a>
        </div>
      )}
    </details>
  );
}
