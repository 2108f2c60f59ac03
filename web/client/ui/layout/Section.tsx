import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  note?: string;
  children: ComponentChildren;
}

/** One titled part of a long screen. It is a card on a page, and bare in a dialog. */
export function Section({ title, note, children }: Props) {
  return (
    <section class="card section">
      <div>
        <h2>{title}</h2>
        {note && <p class="section__note">{note}</p>}
      </div>
      {children}
    </section>
  );
}

/** A row with a title and a note, and its control at the end of the line. */
export function Row({ title, note, children }: Partial<Props> & Pick<Props, "title">) {
  return (
    <div class="row">
      <div>
        <bdi class="row__title">{title}</bdi>
        {note && <p class="note">{note}</p>}
      </div>
      {children}
    </div>
  );
}
