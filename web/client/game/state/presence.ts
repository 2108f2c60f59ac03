import { useEffect, useMemo, useState } from "preact/hooks";
import { socket } from "../../api/socket/connection";
import type { Presence } from "../../api/types";

/** The server lets a win be claimed from an opponent who has been away this long. */
export const CLAIM_AFTER_S = 60;

/**
 * Who is at the table now. The server tells only of arrivals and departures, so the time away is
 * counted on from its last frame. The list is empty while the page itself is offline.
 */
export function usePresence(received: Presence[] | undefined): Presence[] {
  const { seats, receivedAt } = useMemo(
    () => ({ seats: received ?? [], receivedAt: performance.now() }),
    [received],
  );
  const [, redraw] = useState(0);
  const elapsedS = (performance.now() - receivedAt) / 1000;
  const presence = seats.map((seat) =>
    seat.online ? seat : { ...seat, absent_s: seat.absent_s + elapsedS },
  );

  const waitsS = presence.flatMap(({ online, absent_s }) =>
    online || absent_s >= CLAIM_AFTER_S ? [] : CLAIM_AFTER_S - absent_s,
  );
  useEffect(() => {
    if (waitsS.length === 0) return;
    const timer = setTimeout(() => redraw((n) => n + 1), Math.ceil(1000 * Math.min(...waitsS)));
    return () => clearTimeout(timer);
  });

  return socket.status.value === "online" ? presence : [];
}
