import { useLocation } from "preact-iso";
import { useEffect, useState } from "preact/hooks";
import { addresses } from "../addresses";
import type { Challenge } from "../api/types";

/**
 * Goes to the game of any of these challenges that is accepted while the screen is open. One that
 * was accepted before, which a snapshot still lists, leads nowhere.
 */
export function useGoToStartedGame(challenges: Challenge[]): void {
  const { route } = useLocation();
  const [seenOpen] = useState(() => new Set<string>());
  for (const { id, status } of challenges) if (status === "open") seenOpen.add(id);
  const game = challenges.find(({ id, game }) => game && seenOpen.has(id))?.game;

  useEffect(() => {
    if (game) route(addresses.game(game));
  }, [game, route]);
}
