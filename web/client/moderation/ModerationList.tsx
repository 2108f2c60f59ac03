import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Notice, Pending } from "../ui/feedback/Notice";
import type { Pages } from "../ui/hooks/pages";
import { LoadMoreButton } from "../ui/LoadMoreButton";

interface Props<T> {
  pages: Pages<T>;
  /** What to show when the list has no items. */
  empty: { icon: LucideIcon; title: string; advice: string };
  children: (item: T) => ComponentChildren;
}

/** One of the moderators' lists, with its loading and empty states and its button for more. */
export function ModerationList<T>({ pages, empty, children }: Props<T>) {
  if (!pages.items) return <Pending nested {...pages} />;
  if (pages.items.length === 0 && !pages.more) return <Notice nested {...empty} />;
  return (
    <>
      <ul class="stack">{pages.items.map(children)}</ul>
      <LoadMoreButton more={pages.more} />
    </>
  );
}
