import type { Variant } from "../api/types";
import { findVariant, variants } from "../api/variants";
import { preferences } from "./preferences";

/** The variant in the address, or where the address names none, the one last chosen. */
export function chosenVariant(id?: string): Variant | undefined {
  return id ? findVariant(id) : (findVariant(preferences.value.variant) ?? variants.value[0]);
}
