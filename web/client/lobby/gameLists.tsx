import { Tv } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { addresses } from "../addresses";
import { variantOf } from "../api/resources/variants";
import { myId } from "../api/session";
import { myGames } from "../api/socket/connection";
import type { Game } from "../api/types";
import { Diagram } from "../board/Diagram";
import { PieceIcon } from "../board/drawing/PieceArt";
import { useTable } from "../game/state/useTable";
import { opponentOf } from "../players/opponent";
import { sideOf } from "../players/seats";
import { SeatName } from "../players/UserName";
import { t } from "../text";
import { writePace } from "../text/clock";
import { variantName } from "../text/variants";
import { LinkButton } from "../ui/buttons/Button";
import { Pending } from "../ui/feedback/Notice";
import { useTopic } from "../ui/hooks/topic";
import { LoadMoreButton } from "../ui/LoadMoreButton";
import { Panel } from "./Panel";

const FIRST_SHOWN = 4;

/** The start of a list. Each press of the button for more shows three times as much. */
function useFirstFew(games: Game[] | undefined) {
  const [limit, setLimit] = useState(FIRST_SHOWN);
  function more() {
    setLimit(3 * limit);
    return Promise.resolve();
  }
  return { shown: games?.slice(0, limit), more: (games?.length ?? 0) > limit ? more : undefined };
}

function Tile({ game, children }: { game: Game; children: ComponentChildren }) {
  const variant = variantOf(game);
  if (!variant) return null;
  return (
    <li>
      <a class="tile" href={addresses.game(game.id)}>
        <Diagram variant={variant} fen={game.fen} bottom={sideOf(game, myId.value)} />
        {children}
        <span class="note">
          {variantName(variant)}
          {(game.clock ?? game.days_per_move) && ` · ${writePace(game)}`}
        </span>
      </a>
    </li>
  );
}

function OwnGame({ listed }: { listed: Game }) {
  const game = useTable(listed).game.value;
  const myTurn = game.seats.some(({ side, user }) => side === game.turn && user?.id === myId.value);
  return (
    <Tile game={game}>
      <bdi class="tile__name">{opponentOf(game)}</bdi>
      {myTurn && <span class="tile__turn">{t.lobby.yourMove}</span>}
    </Tile>
  );
}

export function OwnGames() {
  const { shown, more } = useFirstFew(myGames.value);
  if (!shown?.length) return null;
  return (
    <Panel title={t.lobby.ownGames}>
      <ul class="tiles">
        {shown.map((game) => (
          <OwnGame key={game.id} listed={game} />
        ))}
      </ul>
      <LoadMoreButton more={more} />
    </Panel>
  );
}

export function WatchTiles({ games }: { games: Game[] }) {
  return (
    <ul class="tiles">
      {games.map((game) => (
        <Tile key={game.id} game={game}>
          {game.seats.map((seat) => (
            <span key={seat.side} class="tile__name">
              <PieceIcon piece={{ side: seat.side, kind: "man" }} sides={game.seats.length} />
              <SeatName seat={seat} />
            </span>
          ))}
        </Tile>
      ))}
    </ul>
  );
}

export function GamesToWatch() {
  const topic = useTopic("games");
  const { shown: games, more } = useFirstFew(
    topic.value?.games?.filter((game) => !sideOf(game, myId.value)),
  );
  return (
    <Panel
      title={t.lobby.watch}
      aside={
        <LinkButton icon={Tv} href={addresses.watch}>
          {t.lobby.bestGame}
        </LinkButton>
      }
    >
      {!games ? (
        <Pending nested {...topic} />
      ) : games.length === 0 ? (
        <p class="lobby__empty">{t.lobby.noGames}</p>
      ) : (
        <WatchTiles games={games} />
      )}
      <LoadMoreButton more={more} />
    </Panel>
  );
}
