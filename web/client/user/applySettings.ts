import { setAppearance } from "../board/appearance";
import { soundOn } from "../sound/sounds";
import { settings } from "./settings";

/** Passes the player's settings on to the board and the sounds, which do not read them themselves. */
export function applySettings(): void {
  settings.subscribe(({ piece_set, board_theme, sound }) => {
    setAppearance(piece_set, board_theme);
    soundOn.value = sound;
  });
}
