import type { ComponentChildren } from "preact";

/** Something that the player may answer, above the buttons that are always there. */
export function Offer({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="offer">
      <p>{text}</p>
      {children && <div class="offer__answers">{children}</div>}
    </div>
  );
}
