import { useCallback, useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { socket } from "../api/connection";
import { gameApi } from "../api/games";
import { myId } from "../api/session";
import type { Game, Seat, Side, Variant } from "../api/types";
import { findVariant } from "../api/variants";
import { Board } from "../board/Board";
import type { Entry } from "../board/entry";
import type { Hand } from "../board/input";
import { isWide } from "../browser/media";
import { holdInvitations } from "../challenge/inbox";
import { ChatButton, ChatPanel } from "../chat/Chat";
import { t } from "../text";
import { NotFound, Pending } from "../ui/Notice";
import { useResource } from "../ui/request";
import { useTitle } from "../ui/title";
import { AboutButton, AboutPanel } from "./About";
import { MoveList } from "./MoveList";
import { PlayControls } from "./PlayControls";
import { Player } from "./Player";
import { RecordControls } from "./RecordControls";
import { useReview } from "./review";
import { seatName, sideAfter, sideOf } from "./seats";
import { Announcer, Status } from "./Status";
import { Table } from "./table";

export function GameScreen({ id }: { id: string }) {
  const loading = useResource(useCallback(() => gameApi.game(id), [id]));
  const game = loading.value;
  if (!game) return <Pending {...loading} />;
  const variant = findVariant(game.variant);
  if (!variant) return <NotFound />;
  const side = sideOf(game, myId.value);
  return <AtTable key={`${game.id} ${side ?? ""}`} first={game} variant={variant} side={side} />;
}

interface Props {
  first: Game;
  variant: Variant;
  /** Undefined for a spectator. */
  side: Side | undefined;
}

function AtTable({ first, variant, side }: Props) {
  const table = useMemo(() => new Table(first, socket), [first]);
  useEffect(() => table.follow(), [table]);

  const game = table.game.value;
  const pending = table.pending.value;
  const review = useReview(game, pending);
  const [bottom, setBottom] = useState<Side>(side ?? "white");
  const [entry, setEntry] = useState<Entry | null>(null);
  const onEntry = useCallback(
    (next: Entry | null) => {
      setEntry(next);
      if (next) table.refusal.value = null;
    },
    [table],
  );

  const playing = side !== undefined && !game.outcome;
  const toMove = pending ? sideAfter(variant.sides, game.turn) : game.turn;
  const myTurn = playing && toMove === side;
  const title = t.game.title(game.seats.map(seatName));
  useTitle(myTurn ? t.game.yourMove : title);

  const onTheClock = playing && game.clock !== null;
  useLayoutEffect(() => (onTheClock ? holdInvitations() : undefined), [onTheClock]);

  const turn: Hand = {
    onPremove: () => undefined,
    side: toMove,
    legal: game.legal,
    onMove: (move) => void table.play(move),
    onRefused: (path) => void table.ask(path),
  };
  const situation = {
    game,
    side,
    turn: toMove,
    entry,
    refusal: table.refusal.value,
    reviewing: !review.live,
    stalled: pending !== null && socket.status.value === "offline",
  };
  const player = (seat: Seat) => (
    <Player
      key={seat.side}
      table={table}
      seat={seat}
      scene={review.scene}
      mine={seat.side === side}
    />
  );
  const chat = { game: game.id, spectator: !side };
  const hasChat = !side || game.seats.every(({ computer }) => !computer);
  const chatButton = hasChat && !isWide.value && <ChatButton {...chat} />;

  return (
    <div class="table">
      <h1 class="unseen">{title}</h1>
      <div class="table__far">{game.seats.filter((seat) => seat.side !== bottom).map(player)}</div>
      <div class="table__board">
        <Board
          variant={variant}
          scene={review.scene}
          bottom={bottom}
          hand={myTurn && review.live ? turn : undefined}
          paced={review.live}
          onEntry={onEntry}
        />
      </div>
      <div class="table__near">{game.seats.filter((seat) => seat.side === bottom).map(player)}</div>
      <div class="table__panel">
        <Announcer scene={review.scene} />
        <MoveList
          variant={variant}
          startFen={game.start_fen}
          review={review}
          onFlip={() => setBottom(sideAfter(variant.sides, bottom))}
        >
          {!isWide.value && <AboutButton game={game} variant={variant} />}
        </MoveList>
        <Status situation={situation} />
        {playing ? (
          <PlayControls table={table} side={side}>
            {chatButton}
          </PlayControls>
        ) : (
          <RecordControls game={game} side={side}>
            {chatButton}
          </RecordControls>
        )}
      </div>
      {isWide.value && (
        <div class="table__aside">
          <AboutPanel game={game} variant={variant} />
          {hasChat && <ChatPanel {...chat} />}
        </div>
      )}
    </div>
  );
}
