import { useCallback } from "preact/hooks";
import { correspondenceApi } from "../api/resources/correspondence";
import type { Game } from "../api/types";
import { useResource } from "../ui/hooks/resource";

/** What is left of the player's conditional moves, fetched again after each move while `wanted`. */
export function useConditionalMoves({ id, revision }: Game, wanted: boolean) {
  return useResource(
    useCallback(async () => {
      const held = wanted ? await correspondenceApi.conditionalMoves(id) : undefined;
      return held?.revision === revision ? held : { revision, lines: [] };
    }, [id, revision, wanted]),
  );
}
