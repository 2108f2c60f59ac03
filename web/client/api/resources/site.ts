import { signal } from "@preact/signals";
import { http } from "../http";
import { lastRefusal } from "../problem";
import { socket } from "../socket/connection";
import type { Schema } from "../types";

/** What the site last said of itself; undefined until it has answered. */
export const site = signal<Schema["Site"] | undefined>(undefined);

export const loadSite = async () => (site.value = await http<Schema["Site"]>("GET", "/site"));

/** Keeps `site` fresh, for the sake of announcements and maintenance. */
export function followSite(): void {
  // If this fails, the next heartbeat tries again.
  const read = () => void loadSite().catch(() => undefined);
  read();
  socket.listen({
    frame: (frame) => {
      if (frame.type === "heartbeat" && (frame.site_revision ?? 0) !== site.peek()?.revision)
        read();
    },
  });
  lastRefusal.subscribe((refusal) => refusal?.code === "maintenance" && read());
}
