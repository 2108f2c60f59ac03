import { computed } from "@preact/signals";
import { prefersDark } from "./media";
import { stored } from "./stored";

type Theme = "light" | "dark";

const appearance = stored<{ theme?: Theme }>("appearance", {});

/** The player's choice, or else the system's. */
export const theme = computed<Theme>(
  () => appearance.value.theme ?? (prefersDark.value ? "dark" : "light"),
);

export function toggleTheme(): void {
  appearance.value = { ...appearance.value, theme: theme.value === "dark" ? "light" : "dark" };
}

export function applyTheme(): void {
  theme.subscribe((name) => (document.documentElement.dataset.theme = name));
}
