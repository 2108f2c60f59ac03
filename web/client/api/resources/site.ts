import { signal } from "@preact/signals";
import { isVisible } from "../../browser/visibility";
import { http } from "../http";
import { lastRefusal } from "../problem";
import type { Schema } from "../types";

const READ_EVERY_MS = 60_000;

/** What the site last said of itself; undefined until it has answered. */
export const site = signal<Schema["Site"] | undefined>(undefined);

export const loadSite = async () => (site.value = await http<Schema["Site"]>("GET", "/site"));

/** Keeps `site` fresh while the page is in view, for the sake of announcements and maintenance. */
export function followSite(): void {
  // If this fails, the last answer stands until the next one.
  const read = () => void (isVisible.peek() && loadSite().catch(() => undefined));
  isVisible.subscribe(read);
  setInterval(read, READ_EVERY_MS);
  lastRefusal.subscribe((refusal) => refusal?.code === "maintenance" && read());
}
