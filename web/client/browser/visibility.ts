import { signal } from "@preact/signals";

/** Whether the page is in view, and not behind another tab. */
export const isVisible = signal(!document.hidden);

document.addEventListener("visibilitychange", () => (isVisible.value = !document.hidden));
