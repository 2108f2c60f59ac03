import { useCallback } from "preact/hooks";
import { gameApi } from "../api/games";
import type { PastGame, Variant } from "../api/types";
import { findVariant, variantOf } from "../api/variants";
import { useResource } from "../ui/resource";

/** By id, so that many games on one board cost one request. */
const gone = new Map<string, Promise<Variant | undefined>>();

function recall(variant: string, game: string): Promise<Variant | undefined> {
  const recorded =
    gone.get(variant) ?? gameApi.game(game).then(variantOf, () => void gone.delete(variant));
  gone.set(variant, recorded);
  return recorded;
}

/** A line of history has only the id of a board that has gone, but its game has the whole board. */
export function usePastVariant({ id, variant }: PastGame): Variant | undefined {
  const listed = findVariant(variant);
  const load = useCallback(async () => listed ?? recall(variant, id), [listed, variant, id]);
  const { value } = useResource(load);
  return listed ?? value;
}
