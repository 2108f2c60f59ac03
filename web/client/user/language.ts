import { computed } from "@preact/signals";
import { catalogue, LANGUAGES } from "../text";
import { matchLanguage } from "../text/matchLanguage";
import { settings } from "./settings";

/** The player's choice, or else the browser's. */
export const language = computed(() =>
  matchLanguage([settings.value.language, ...navigator.languages]),
);

async function load(): Promise<void> {
  const wanted = language.peek();
  // If the words cannot be fetched, the page goes on in the language that it has.
  const words = await LANGUAGES[wanted].load().catch(() => undefined);
  if (!words || wanted !== language.peek()) return;
  catalogue.value = words;
  document.documentElement.lang = wanted;
}

/** Resolves when the first language is ready, so that the page never flashes in another. */
export function followLanguage(): Promise<void> {
  return new Promise((resolve) => language.subscribe(() => void load().then(resolve)));
}
