import { addresses } from "../addresses";
import type { Seat } from "../api/types";
import { PieceIcon } from "../board/PieceArt";
import type { Scene } from "../board/scene";
import { t } from "../text";
import { Clock } from "./Clock";
import { seatName } from "./seats";
import type { Table } from "./table";

function Captured({ seat, scene }: Pick<Props, "seat" | "scene">) {
  const pieces = scene.taken.filter(({ by }) => by.side === seat.side).map(({ piece }) => piece);
  if (pieces.length === 0) return null;
  const kings = pieces.filter(({ kind }) => kind === "king").length;
  return (
    <span class="captured" role="img" aria-label={t.game.captured(pieces.length - kings, kings)}>
      <span class="captured__pile">
        {pieces.map((piece, index) => (
          <span key={index}>
            <PieceIcon piece={piece} />
          </span>
        ))}
      </span>
      {pieces.length}
    </span>
  );
}

interface Props {
  table: Table;
  seat: Seat;
  scene: Scene;
  mine: boolean;
}

export function Player({ table, seat, scene, mine }: Props) {
  const { clocks, turn, outcome } = table.game.value;
  const name = seatName(seat);
  return (
    <div class="player" data-to-move={!outcome && turn === seat.side}>
      <span class="player__piece">
        <PieceIcon piece={{ side: seat.side, kind: "man" }} />
      </span>
      <div class="player__text">
        <div class="player__name" dir="auto">
          {seat.user?.registered ? <a href={addresses.profile(name)}>{name}</a> : name}
        </div>
        <div class="player__detail">
          {mine ? t.game.you(seat.side) : t.side(seat.side)}
          <Captured seat={seat} scene={scene} />
        </div>
      </div>
      {clocks && <Clock clocks={clocks} side={seat.side} readAt={table.readAt} />}
    </div>
  );
}
