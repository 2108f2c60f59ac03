import { ChevronDown } from "lucide-preact";
import { addresses } from "../../addresses";
import type { GameRating, Presence, Seat, Variant } from "../../api/types";
import { colourOf } from "../../board/appearance";
import { PieceIcon } from "../../board/drawing/PieceArt";
import { isFortified } from "../../board/model/geometry";
import type { Scene } from "../../board/model/scene";
import { isCorrespondence } from "../../correspondence/deadline";
import { Avatar } from "../../players/Avatar";
import { isHouseBot } from "../../players/names";
import { kindOf, seatName } from "../../players/seats";
import { UserName } from "../../players/UserName";
import { t } from "../../text";
import { settings } from "../../user/settings";
import type { Table } from "../state/table";
import { Clock } from "./Clock";
import { DaysClock } from "./DaysClock";
import { SeatRating } from "./SeatRating";

function Captured({ variant, seat, scene }: Pick<Props, "variant" | "seat" | "scene">) {
  const pieces = scene.taken.filter(({ by }) => by.side === seat.side).map(({ piece }) => piece);
  if (pieces.length === 0) return null;
  const kings = pieces.filter(({ kind }) => kind === "king").length;
  const label = isFortified(variant.board)
    ? t.game.capturedPieces(pieces.length)
    : t.game.captured({ men: pieces.length - kings, kings });
  return (
    <span class="captured" role="img" aria-label={label}>
      <span class="captured__pile">
        {pieces.map((piece, index) => (
          <span key={index}>
            <PieceIcon piece={piece} sides={variant.sides.length} />
          </span>
        ))}
      </span>
      {pieces.length}
    </span>
  );
}

interface Props {
  table: Table;
  variant: Variant;
  seat: Seat;
  scene: Scene;
  mine: boolean;
  rating: GameRating | undefined;
  presence: Presence | undefined;
  /** Present if the viewer may change the computer's level. */
  onLevel: (() => void) | undefined;
}

function Level({ level, onLevel }: { level: number } & Pick<Props, "onLevel">) {
  if (!onLevel) return <span>{t.terms.levelOf(level)}</span>;
  return (
    <button type="button" class="player__level" title={t.game.changeLevel} onClick={onLevel}>
      {t.terms.levelOf(level)}
      <ChevronDown size={14} aria-hidden />
    </button>
  );
}

export function Player({ table, variant, seat, scene, mine, rating, presence, onLevel }: Props) {
  const game = table.game.value;
  const { clocks, turn, outcome } = game;
  const name = seat.computer ? t.game.opponents.computer : seatName(seat);
  const oneScreen = kindOf(game) === "one_screen";
  const out = game.out.some(({ side, plies }) => side === seat.side && plies <= scene.ply);
  const colour = colourOf(seat.side, variant.sides.length);
  const houseBot = seat.user && isHouseBot(seat.user) ? seat.user : undefined;
  const delayS = game.clock?.delay_s;
  const rated = !oneScreen && rating !== undefined;
  return (
    <div class="player" data-to-move={!outcome && turn === seat.side} data-out={out}>
      <span class="player__piece">
        {houseBot && <Avatar name={houseBot.name} />}
        <PieceIcon piece={{ side: seat.side, kind: "man" }} sides={variant.sides.length} />
      </span>
      <div class="player__text">
        <div class="player__name truncated" dir="auto">
          {oneScreen ? (
            t.side(colour)
          ) : seat.user?.registered ? (
            <a class="quiet-link" href={addresses.profile(seat.user.name)}>
              <UserName user={seat.user} />
            </a>
          ) : (
            name
          )}
        </div>
        <div class="player__detail">
          {/* The piece shows the side, so a rating or a level may take that word's place. */}
          {!oneScreen && (
            <span class={rated || seat.computer ? "visually-hidden" : undefined}>
              {mine ? t.game.you(colour) : t.side(colour)}
            </span>
          )}
          {out && <span class="player__out">{t.game.out}</span>}
          {seat.computer && <Level level={seat.computer.level} onLevel={onLevel} />}
          {rated && <SeatRating {...rating} />}
          {presence && !houseBot && (
            <span class="presence-mark" data-online={presence.online}>
              {presence.online ? t.game.online : t.game.away}
            </span>
          )}
          {settings.value.show_captured && <Captured variant={variant} seat={seat} scene={scene} />}
        </div>
      </div>
      {clocks && (
        <Clock
          clocks={clocks}
          side={seat.side}
          colour={colour}
          readAt={table.readAt}
          delay={delayS ? { seconds: delayS, since: table.turnSeenAt } : undefined}
        />
      )}
      {isCorrespondence(game) && !outcome && (
        <DaysClock game={game} side={seat.side} colour={colour} />
      )}
    </div>
  );
}
