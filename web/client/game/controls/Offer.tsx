import type { ComponentChildren } from "preact";

/** A notice with optional answer buttons, shown above the permanent controls. */
export function Offer({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="offer">
      <p>{text}</p>
      {children && <div class="offer__answers">{children}</div>}
    </div>
  );
}
