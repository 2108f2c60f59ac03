import { addresses } from "../addresses";
import { variantOf } from "../api/resources/variants";
import { myId } from "../api/session";
import type { Game } from "../api/types";
import { Diagram } from "../board/Diagram";
import { opponentOf } from "../players/opponent";
import { sideOf } from "../players/seats";
import { t } from "../text";
import { variantName } from "../text/variants";
import { awaits } from "./deadline";
import { TimeLeft } from "./TimeLeft";

/** A link to a correspondence game, with its position, whose move it is and the time left. */
export function GameCard({ game }: { game: Game }) {
  const variant = variantOf(game);
  if (!variant) return null;
  const mine = awaits(game, myId.value);
  return (
    <li>
      <a class="card slow-game" href={addresses.game(game.id)} data-mine={mine}>
        <Diagram variant={variant} fen={game.fen} bottom={sideOf(game, myId.value)} />
        <span class="slow-game__text">
          <bdi class="slow-game__name truncated">{opponentOf(game)}</bdi>
          <span class="note truncated">{variantName(variant)}</span>
          <span class="slow-game__turn truncated">
            {mine ? t.game.yourMove : t.slowGame.theirMove}
          </span>
          <TimeLeft game={game} />
        </span>
      </a>
    </li>
  );
}
