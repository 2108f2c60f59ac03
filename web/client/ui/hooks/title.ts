import { useEffect } from "preact/hooks";
import { t } from "../../text";

export function useTitle(screen: string): void {
  const title = t.pageTitle(screen);
  useEffect(() => {
    document.title = title;
  }, [title]);
}
