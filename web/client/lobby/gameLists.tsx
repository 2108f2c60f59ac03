import type { ComponentChildren } from "preact";
import { addresses } from "../addresses";
import { playerApi } from "../api/resources/players";
import { variantOf } from "../api/resources/variants";
import { myId } from "../api/session";
import type { Game } from "../api/types";
import { Diagram } from "../board/Diagram";
import { PieceIcon } from "../board/drawing/PieceArt";
import { opponentOf } from "../players/opponent";
import { seatName, sideOf } from "../players/seats";
import { t } from "../text";
import { variantName } from "../text/variants";
import { Pending } from "../ui/feedback/Notice";
import { LoadMoreButton } from "../ui/LoadMoreButton";
import { useGlance } from "./glance";
import { Panel } from "./Panel";

const FIRST_SHOWN = 4;

function Tile({ game, children }: { game: Game; children: ComponentChildren }) {
  const variant = variantOf(game);
  if (!variant) return null;
  return (
    <li>
      <a class="tile" href={addresses.game(game.id)}>
        <Diagram variant={variant} fen={game.fen} bottom={sideOf(game, myId.value)} />
        {children}
        <span class="tile__terms">
          {variantName(variant)}
          {game.clock && ` · ${t.terms.timeControl(game.clock)}`}
        </span>
      </a>
    </li>
  );
}

export function OwnGames() {
  const { value, more } = useGlance(playerApi.unfinishedGames, FIRST_SHOWN);
  if (!value?.items.length) return null;
  return (
    <Panel title={t.lobby.ownGames}>
      <ul class="tiles">
        {value.items.map((game) => (
          <Tile key={game.id} game={game}>
            <bdi class="tile__name">{opponentOf(game)}</bdi>
            {game.seats.some(({ side, user }) => side === game.turn && user?.id === myId.value) && (
              <span class="tile__turn">{t.lobby.yourMove}</span>
            )}
          </Tile>
        ))}
      </ul>
      <LoadMoreButton more={more} />
    </Panel>
  );
}

export function GamesToWatch() {
  const live = useGlance(playerApi.gamesInPlay, FIRST_SHOWN);
  const games = live.value?.items.filter((game) => !sideOf(game, myId.value));
  return (
    <Panel title={t.lobby.watch}>
      {!games ? (
        <Pending nested {...live} />
      ) : games.length === 0 && !live.more ? (
        <p class="lobby__empty">{t.lobby.noGames}</p>
      ) : (
        <ul class="tiles">
          {games.map((game) => (
            <Tile key={game.id} game={game}>
              {game.seats.map((seat) => (
                <span key={seat.side} class="tile__name">
                  <PieceIcon piece={{ side: seat.side, kind: "man" }} sides={game.seats.length} />
                  <bdi>{seatName(seat)}</bdi>
                </span>
              ))}
            </Tile>
          ))}
        </ul>
      )}
      <LoadMoreButton more={live.more} />
    </Panel>
  );
}
