// The page's side of the service worker: registers it, and has it store what the player needs.
import { signal } from "@preact/signals";
import { socket } from "../api/socket/connection";
import { RELEASE_PATHS } from "../browser/release";
import { container } from "../browser/serviceWorker";
import { language } from "../user/language";
import type { Inventory, Order, Pack } from "./packs";

/** Whether the site itself is stored. Packs come on top of it. */
export const siteState = signal<"unsupported" | "storing" | "stored" | "failed">(
  container ? "storing" : "unsupported",
);
export const inventory = signal<Inventory>({});
/** How many calls are fetching packs. */
export const downloads = signal(0);

/** Only browsers built on Chromium have this setting. */
export const savesData = () =>
  (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;

/** A service worker that is ended in the middle of an order never answers. */
const ANSWER_TIMEOUT_MS = 120_000;

async function send(order: Order): Promise<void> {
  const worker = (await container?.ready)?.active;
  if (!worker) return;
  const { port1, port2 } = new MessageChannel();
  const answer = await new Promise<Inventory | undefined>((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<Inventory | undefined>) => resolve(data);
    setTimeout(resolve, ANSWER_TIMEOUT_MS);
    worker.postMessage(order, [port2]);
  });
  port1.close();
  siteState.value = answer ? "stored" : "failed";
  if (answer) inventory.value = answer;
}

/** The packs of this release that the player can use: their language, then every variant. */
export function wantedPacks(): Pack[] {
  const packs = Object.keys(inventory.value) as Pack[];
  return [
    ...packs.filter((pack) => pack === `languages/${language.value}`),
    ...packs.filter((pack) => pack.startsWith("weights/")),
  ];
}

export const refreshInventory = () => send({ type: "list" });

async function storePacks(withWeights: boolean): Promise<void> {
  await refreshInventory();
  downloads.value++;
  for (const pack of wantedPacks()) {
    if (inventory.peek()[pack] || (pack.startsWith("weights/") && !withWeights)) continue;
    await send({ type: "store", pack });
  }
  downloads.value--;
}

async function storeInBackground(): Promise<void> {
  await storePacks(!savesData());
  // The previous language stays for as long as the present one is missing.
  if (inventory.peek()[`languages/${language.peek()}`] === false) return;
  await send({ type: "tidy", release: RELEASE_PATHS, language: language.peek() });
}

/** Installs the service worker, or looks for a new release of it. */
async function register(): Promise<void> {
  if (!container) return;
  const fail = () => siteState.peek() !== "stored" && (siteState.value = "failed");
  if (siteState.peek() === "failed") siteState.value = "storing";
  try {
    const registration = await container.register("/sw.js");
    const { installing } = registration;
    if (!installing) await registration.update();
    installing?.addEventListener("statechange", () => installing.state === "redundant" && fail());
  } catch {
    if (!container.controller) fail();
  }
}

/** Fetches all that is missing, whatever the browser's setting, and asks the browser to keep it. */
export async function storeEverything(): Promise<void> {
  // eslint-disable-next-line no-restricted-properties -- Every page with a service worker has it.
  void navigator.storage.persist().catch(() => undefined);
  await register();
  // The first installation may fail, and then no worker ever becomes ready.
  void storePacks(true);
}

/** Keeps the stored files complete and up to date, for the life of the page. */
export function keepStored(): void {
  if (!container) return;
  const complete = () => void storeInBackground();
  container.addEventListener("controllerchange", complete);
  language.subscribe(complete);
  if (socket.status.peek() !== "online") void register();
  // A release restarts the server, so a new connection is the moment to look for one.
  socket.listen({ connected: () => void register().then(complete) });
}
