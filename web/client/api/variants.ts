import { signal } from "@preact/signals";
import { http } from "./http";
import type { Page, Successor, Variant } from "./types";

/** Every variant that the server plays. The app shows no screen until they are here. */
export const variants = signal<Variant[]>([]);

export async function loadVariants(): Promise<void> {
  variants.value = (await http<Page<Variant>>("GET", "/variants")).items;
}

export function findVariant(id: string): Variant | undefined {
  return variants.value.find((variant) => variant.id === id);
}

/** Of any position, with no game behind it. */
export async function legalMoves(variant: string, fen: string): Promise<Successor[]> {
  const path = `/variants/${variant}/moves?${new URLSearchParams({ fen })}`;
  return (await http<Page<Successor>>("GET", path)).items;
}
