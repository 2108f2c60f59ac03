import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Page } from "../api/types";
import { Notice, Pending } from "../ui/feedback/Notice";
import { usePages } from "../ui/hooks/pages";
import { LoadMoreButton } from "../ui/LoadMoreButton";

interface Props<T> {
  load: (cursor?: string) => Promise<Page<T>>;
  /** What to show when the list has no items. */
  empty: { icon: LucideIcon; title: string; advice: string };
  /** Draws an item. `drop` takes it off the list. */
  children: (item: T, drop: () => void) => ComponentChildren;
}

/** One of the moderators' lists, with its loading and empty states and its button for more. */
export function ModerationList<T>({ load, empty, children }: Props<T>) {
  const pages = usePages(load);
  if (!pages.items) return <Pending nested {...pages} />;
  if (pages.items.length === 0 && !pages.more) return <Notice nested {...empty} />;
  const drop = (gone: T) => pages.edit((all) => all.filter((item) => item !== gone));
  return (
    <>
      <ul class="stack">{pages.items.map((item) => children(item, () => drop(item)))}</ul>
      <LoadMoreButton more={pages.more} />
    </>
  );
}
