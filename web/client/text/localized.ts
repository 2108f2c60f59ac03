import { computed, type ReadonlySignal } from "@preact/signals";
import { t, type Language } from ".";
import { lookUp } from "./lookup";

/** Words that load with their own screen, and not with the catalogue, in the present language. */
export function localized<Words>(languages: Record<Language, Words>): ReadonlySignal<Words> {
  return computed(() => lookUp(languages, new Intl.Locale(t.locale).language) ?? languages.en);
}
