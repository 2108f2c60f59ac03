import { useEffect, useState } from "preact/hooks";
import type { Clocks, Side } from "../../api/types";
import { t } from "../../text";
import { formatClock, LOW_MS, remainingMs } from "../clockTime";

interface Props {
  clocks: Clocks;
  side: Side;
  /** What the side is called. */
  colour: Side;
  readAt: number;
  /** A Bronstein delay, and when the turn was first seen. */
  delay: { seconds: number; since: number } | undefined;
}

/** Displays a side's clock. Only the server decides when time has run out. */
export function Clock({ clocks, side, colour, readAt, delay }: Props) {
  const [, tick] = useState(0);
  const running = clocks.running === side;
  const ms = remainingMs(clocks, side, performance.now() - readAt);
  // A Bronstein clock runs from the start of the turn, and gets that time back after the move.
  const refundS =
    running && ms > 0 && delay
      ? Math.min(delay.seconds, Math.floor((performance.now() - delay.since) / 1000))
      : 0;

  useEffect(() => {
    if (!running || ms === 0) return;
    const untilChange = (ms % (ms < LOW_MS ? 100 : 1000)) + 1;
    const timer = setTimeout(() => tick((n) => n + 1), untilChange);
    return () => clearTimeout(timer);
  });

  return (
    <div
      class="clock"
      role="timer"
      aria-label={t.game.clockOf(colour)}
      data-running={running}
      data-low={ms < LOW_MS}
    >
      {formatClock(ms)}
      {refundS > 0 && (
        <span class="clock__refund" title={t.game.refund(refundS)}>
          <span aria-hidden>{`+${refundS}`}</span>
          <span class="visually-hidden">{t.game.refund(refundS)}</span>
        </span>
      )}
    </div>
  );
}
