import { useEffect, useState } from "preact/hooks";
import { poll, RECHECK_MS } from "../../api/poll";
import { gameApi } from "../../api/resources/games";
import type { Game } from "../../api/types";

/** A game that is not on screen, asked after until it ends. Undefined until the first answer. */
export function useGameFromAfar(id: string | null | undefined): Game | undefined {
  const [game, setGame] = useState<Game>();
  const known = game?.id === id ? game : undefined;
  const over = Boolean(known?.outcome);

  useEffect(() => {
    if (id && !over) return poll(() => gameApi.game(id), RECHECK_MS, setGame);
  }, [id, over]);

  return known;
}
