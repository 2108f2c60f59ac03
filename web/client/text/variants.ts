import type { Variant } from "../api/types";
import { t } from ".";
import { lookUp } from "./lookup";

/**
 * An operator's board keeps its own name. A variant that the catalogue lacks is shown in English.
 */
function words(variant: Variant): Pick<Variant, "name" | "summary"> {
  if (!variant.built_in) return { name: variant.name, summary: t.home.operatorsBoard };
  return lookUp(t.variants, variant.id) ?? variant;
}

export const variantName = (variant: Variant) => words(variant).name;
export const variantSummary = (variant: Variant) => words(variant).summary;
