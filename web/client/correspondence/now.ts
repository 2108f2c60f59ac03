import { useEffect, useState } from "preact/hooks";
import { isVisible } from "../browser/visibility";
import { MINUTE_MS } from "./deadline";

/** The present time. While `wanted` and in view, the component is drawn again twice a minute. */
export function useNow(wanted = true): number {
  const [, tick] = useState(0);
  const ticking = wanted && isVisible.value;
  useEffect(() => {
    if (!ticking) return;
    const timer = setInterval(() => tick((n) => n + 1), MINUTE_MS / 2);
    return () => clearInterval(timer);
  }, [ticking]);
  return Date.now();
}
