import type { Game, Side } from "../../api/types";
import { DAY_MS } from "../../correspondence/deadline";
import { writeDuration } from "../../correspondence/duration";
import { TimeLeft } from "../../correspondence/TimeLeft";
import { t } from "../../text";

interface Props {
  game: Game;
  side: Side;
  /** What the side is called. */
  colour: Side;
}

/** A side's time in a correspondence game. The side that waits shows what its next move will get. */
export function DaysClock({ game, side, colour }: Props) {
  const running = game.turn === side;
  return (
    <div
      class="clock clock--days"
      role="timer"
      aria-label={t.game.clockOf(colour)}
      data-running={running}
    >
      {running ? (
        <TimeLeft game={game} />
      ) : (
        writeDuration((game.days_per_move ?? 0) * DAY_MS, "narrow")
      )}
    </div>
  );
}
