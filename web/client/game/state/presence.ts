import { useEffect, useState } from "preact/hooks";
import { poll } from "../../api/poll";
import { gameApi } from "../../api/resources/games";
import { socket } from "../../api/socket/connection";
import type { Presence } from "../../api/types";

const POLL_MS = 5000;

/** Who is at the table. Empty while that is not `wanted`, or cannot be known. */
export function usePresence(game: string, wanted: boolean): Presence[] {
  const [presence, setPresence] = useState<Presence[]>([]);
  const asking = wanted && socket.status.value === "online";

  useEffect(() => {
    setPresence([]);
    if (!asking) return;
    return poll(
      () => gameApi.presence(game),
      POLL_MS,
      ({ items }) => setPresence(items),
    );
  }, [game, asking]);

  return presence;
}
