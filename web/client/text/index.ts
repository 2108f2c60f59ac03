import { en } from "./en";

/** What every language must supply. A missing string is a type error. */
export type Catalogue = typeof en;

export const t: Catalogue = en;
