import { useCallback } from "preact/hooks";
import { botApi } from "../api/resources/bots";
import { useResource } from "../ui/hooks/resource";

/** A variant's bots, with the house bot that is nearest to the player's strength. */
export function useBots(variant: string) {
  const loading = useResource(useCallback(() => botApi.bots(variant), [variant]));
  const { items, nearest } = loading.value ?? {};
  return { ...loading, bots: items, nearest: items?.find(({ name }) => name === nearest) };
}
