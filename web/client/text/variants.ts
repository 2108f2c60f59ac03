import type { Variant } from "../api/types";
import { t } from ".";
import { lookUp } from "./lookup";

/** A variant that is newer than the catalogue keeps the server's English. */
const words = (variant: Variant) => lookUp(t.variants, variant.id) ?? variant;

export const variantName = (variant: Variant) => words(variant).name;
export const variantSummary = (variant: Variant) => words(variant).summary;
