import { signal, type ReadonlySignal } from "@preact/signals";

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => (matches.value = list.matches));
  return matches;
}

export const prefersDark = media("(prefers-color-scheme: dark)");
export const prefersReducedMotion = media("(prefers-reduced-motion: reduce)");
/** Whether the chat fits beside the board. game/layout/layout.css changes at the same width. */
export const isWide = media("(min-width: 1200px)");
/** Whether the window is a phone's, with little height. game/layout/layout.css has the same sizes. */
export const isShort = media(
  "(orientation: portrait) and (max-height: 805px), (max-height: 479px)",
);
/** Whether a game is laid out in one column. */
export const isUpright = media("(orientation: portrait) and (max-width: 1199px)");
/** Whether typing is likely done on the screen, where there is no Shift+Enter. */
export const isTouch = media("(pointer: coarse)");
