import { computed } from "@preact/signals";
import { prefersDark } from "./media";
import { stored } from "./stored";

export const THEMES = ["light", "dark", "system"] as const;

type Theme = (typeof THEMES)[number];

// The theme is not saved on the server, because a player may want a dark phone and a light desktop.
const appearance = stored<{ theme: Theme }>("appearance", { theme: "system" });

export const chosenTheme = computed(() => appearance.value.theme);

export const theme = computed(() => {
  if (chosenTheme.value !== "system") return chosenTheme.value;
  return prefersDark.value ? "dark" : "light";
});

export function chooseTheme(choice: Theme): void {
  appearance.value = { theme: choice };
}

export function applyTheme(): void {
  theme.subscribe((name) => (document.documentElement.dataset.theme = name));
}
