import { findVariant, variants } from "../api/resources/variants";
import type { Variant } from "../api/types";
import { preferences } from "./preferences";

/** The variant in the address, or where the address names none, the one last chosen. */
export function chosenVariant(id?: string): Variant | undefined {
  return id ? findVariant(id) : (findVariant(preferences.value.variant) ?? variants.value[0]);
}

/** The same for a screen that only rated variants have. It falls back on the first of those. */
export function chosenRatableVariant(id?: string): Variant | undefined {
  const chosen = chosenVariant(id);
  if (chosen?.ratable) return chosen;
  return id ? undefined : variants.value.find(({ ratable }) => ratable);
}
