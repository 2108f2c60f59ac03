import { addresses } from "../addresses";
import { gameApi } from "../api/games";
import type { Variant } from "../api/types";
import { sideToMove } from "../board/position";
import { settings } from "../settings/settings";

/** Starts a game against the computer in which the player has the move, and gives its address. */
export async function playOn(variant: Variant, fen: string): Promise<string> {
  const computer = { level: settings.peek().computer_level };
  const game = await gameApi.createGame({
    variant: variant.id,
    fen,
    computer,
    side: sideToMove(fen),
  });
  return addresses.game(game.id);
}
