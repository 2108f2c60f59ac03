import { signal } from "@preact/signals";
import { en, type Catalogue } from "./en";

/** Each language under its own name. Only English comes with the first screen. */
export const LANGUAGES = {
  en: { name: "English", load: () => Promise.resolve(en) },
  ru: { name: "Русский", load: async () => (await import("./ru")).ru },
};

export type Language = keyof typeof LANGUAGES;

export const catalogue = signal<Catalogue>(en);

/**
 * The words of the present language. A component that reads them is drawn again when the language
 * changes, so read them while rendering and never into a module's constant.
 */
export const t = new Proxy(en, { get: (_, area) => catalogue.value[area as keyof Catalogue] });
