import { useEffect } from "preact/hooks";
import { t } from "../text";

export function useTitle(screen: string): void {
  useEffect(() => {
    document.title = t.pageTitle(screen);
  }, [screen]);
}
