import { useCallback } from "preact/hooks";
import { gameApi } from "../api/resources/games";
import { findVariant, variantOf } from "../api/resources/variants";
import type { PastGame, Variant } from "../api/types";
import { useResource } from "../ui/hooks/resource";

/** The variants are cached by id, so that many games on one board cost one request. */
const recordedVariants = new Map<string, Promise<Variant | undefined>>();

function loadRecordedVariant(variant: string, game: string): Promise<Variant | undefined> {
  const recorded =
    recordedVariants.get(variant) ??
    gameApi.game(game).then(variantOf, () => void recordedVariants.delete(variant));
  recordedVariants.set(variant, recorded);
  return recorded;
}

/** A line of history has only the id of a board that has gone, but its game has the whole board. */
export function usePastVariant({ id, variant }: PastGame): Variant | undefined {
  const listed = findVariant(variant);
  const load = useCallback(
    async () => listed ?? loadRecordedVariant(variant, id),
    [listed, variant, id],
  );
  const { value } = useResource(load);
  return listed ?? value;
}
