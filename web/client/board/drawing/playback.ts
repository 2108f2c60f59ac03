import { useLayoutEffect, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../browser/media";
import { playMoveSound } from "../../sound/sounds";
import { since, type Scene } from "../model/scene";
import type { Square } from "../model/types";

const HOP_MS = 190;
const FADE_MS = 160;
/** A board that is more than this many plies behind skips to the latest position. */
const MOST_QUEUED = 3;

export interface Playback {
  scene: Scene;
  /** While the last move is being shown, the squares that its piece travels through. */
  route?: Square[];
}

export const travelMs = (route: Square[]) => (route.length - 1) * HOP_MS;

const restMs = ({ last }: Scene) => (last?.move.captures.length ? FADE_MS : 0);

function sound({ scene, route = [] }: Playback): void {
  const landings = route.slice(1).map((_, hop) => (hop + 1) * HOP_MS);
  if (scene.last) playMoveSound(scene.last.move, landings.length > 0 ? landings : [0]);
}

/**
 * The scene to draw. Going forward animates and sounds the last move. When `paced`, a newer scene
 * waits for that, since the computer or a premove can answer before a piece has landed.
 */
export function usePlayback(
  wanted: Scene,
  paced: boolean,
  restOfMove: (scene: Scene) => Square[] | undefined,
): Playback {
  const [shown, show] = useState<Playback>({ scene: wanted });

  useLayoutEffect(() => {
    if (wanted === shown.scene) return;
    const ahead = wanted.ply - shown.scene.ply;
    if (ahead <= 0) {
      show(ahead === 0 ? { ...shown, scene: wanted } : { scene: wanted });
      return;
    }
    const rest = restOfMove(wanted);
    let next: Playback = { scene: wanted };
    if (!prefersReducedMotion.peek()) {
      // The player's own move never waits: the piece would spring back out of their hand.
      const waits = paced && !rest;
      if (waits && shown.route) return;
      const scene =
        (waits && ahead <= MOST_QUEUED ? since(shown.scene.ply, wanted)[0] : undefined) ?? wanted;
      next = { scene, route: rest ?? scene.last?.move.path };
    }
    sound(next);
    show(next);
  }, [wanted, shown, paced, restOfMove]);

  const { route } = shown;
  const lengthMs = route ? travelMs(route) + restMs(shown.scene) : 0;
  useLayoutEffect(() => {
    if (!route) return;
    const timer = setTimeout(() => show(({ scene }) => ({ scene })), lengthMs);
    return () => clearTimeout(timer);
  }, [route, lengthMs]);

  return shown;
}
