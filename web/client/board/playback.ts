import { useLayoutEffect, useState } from "preact/hooks";
import type { Square } from "../api/types";
import { prefersReducedMotion } from "../browser/media";
import type { Scene } from "./scene";

export const HOP_MS = 190;
const FADE_MS = 160;

export interface Playback {
  scene: Scene;
  /** While the last move is being shown, the squares that its piece travels through. */
  route?: Square[];
}

export const travelMs = (route: Square[]) => (route.length - 1) * HOP_MS;

/**
 * The scene to draw. Going forward animates the last move. When `paced`, a newer scene waits
 * for that, since the computer can answer before the player's own piece has landed.
 */
export function usePlayback(
  wanted: Scene,
  paced: boolean,
  hopsMade: (scene: Scene) => number | undefined,
): Playback {
  const [shown, show] = useState<Playback>({ scene: wanted });

  useLayoutEffect(() => {
    if (wanted === shown.scene) return;
    const forward = wanted.ply > shown.scene.ply;
    if (wanted.ply === shown.scene.ply) {
      show({ ...shown, scene: wanted });
    } else if (!forward || prefersReducedMotion.peek()) {
      show({ scene: wanted });
    } else {
      const hops = hopsMade(wanted);
      // The player's own move never waits: the piece would spring back out of their hand.
      if (paced && shown.route && hops === undefined) return;
      show({ scene: wanted, route: wanted.last?.move.path.slice(hops) });
    }
  }, [wanted, shown, paced, hopsMade]);

  const { route } = shown;
  useLayoutEffect(() => {
    if (!route) return;
    const timer = setTimeout(() => show(({ scene }) => ({ scene })), travelMs(route) + FADE_MS);
    return () => clearTimeout(timer);
  }, [route]);

  return shown;
}
