// What the page and the service worker tell each other about pushes.

/** The user who has turned pushes on in this browser. Without one, no push is shown. */
export interface Recipient {
  user: string;
  /** The language of their pages, which is not always the browser's. */
  language: string;
  endpoint: string;
}

/** The service worker sends this to a tab when a push is clicked. */
export interface OpenOrder {
  open: string;
}

// A service worker cannot read local storage, so the record is the only entry of a cache.
const CACHE = "damka.push";
const KEY = "/recipient";

export async function readRecipient(): Promise<Recipient | undefined> {
  const stored = await caches.match(KEY, { cacheName: CACHE });
  return (await stored?.json()) as Recipient | undefined;
}

export async function saveRecipient(recipient: Recipient): Promise<void> {
  await (await caches.open(CACHE)).put(KEY, new Response(JSON.stringify(recipient)));
}

export async function forgetRecipient(): Promise<void> {
  await caches.delete(CACHE);
}
