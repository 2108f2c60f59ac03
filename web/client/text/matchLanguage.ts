import { LANGUAGES, type Language } from ".";

const isKnown = (name: string): name is Language => Object.hasOwn(LANGUAGES, name);

/** The first of these language tags that the site speaks, whatever its region; else English. */
export function matchLanguage(tags: readonly string[]): Language {
  return tags.map((tag) => tag.toLowerCase().replace(/-.*/, "")).find(isKnown) ?? "en";
}
