import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props {
  title: string;
  /** Stands at the end of the title's line. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** One part of the lobby. */
export function Panel({ title, aside, children }: Props) {
  const id = useId();
  return (
    <section class="card lobby__panel" aria-labelledby={id}>
      <div class="lobby__head">
        <h2 id={id}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
