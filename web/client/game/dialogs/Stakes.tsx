import type { Game } from "../../api/types";
import { t } from "../../text";
import { lookUp } from "../../text/lookup";

/** The game's speed, which ratings it moves or why it moves none, and how its delay works. */
export function Stakes({ game: { speed, rated, unrated_reason, clock } }: { game: Game }) {
  const sentences = [
    speed && t.game.speed(speed),
    rated && speed && t.game.movesBoth,
    lookUp(t.game.unrated, unrated_reason ?? ""),
    clock?.delay_s && t.game.delay(clock.delay_s),
  ].filter(Boolean);
  return sentences.length > 0 ? <p class="note about__stakes">{sentences.join(" ")}</p> : null;
}
