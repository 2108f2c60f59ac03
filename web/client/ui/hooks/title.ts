import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../text";

/** The title of the present screen. The tab shows it after the count of unread notifications. */
export const pageTitle = signal(document.title);

export function useTitle(screen: string): void {
  const title = t.pageTitle(screen);
  useEffect(() => {
    pageTitle.value = title;
  }, [title]);
}
