// Shows pushes on the device, and leads from them to their place.
/* eslint-disable damka/oldest-browsers -- A browser without Web Push never sends these events. */
import { isOfFairPlay, placeOf, type Subject } from "../../notifications/place";
import { readRecipient, type OpenOrder } from "../../notifications/push/recipient";
import { directionOf } from "../../text/direction";
import { localeOf, wordsFrom, type Bundle } from "../../text/format";
import { lookUp } from "../../text/lookup";
import type { Bundles } from "../../text/messages";

declare const self: ServiceWorkerGlobalScope;

/** What the server sends. Its `language` is the player's setting, which may be "auto". */
export type Push = Subject & {
  id: string;
  name: string;
  bot?: boolean;
  language: string;
};

/** What the rest of the service worker knows of the site. */
export interface Site {
  /** A language's words for notifications, if they are stored or can be fetched. */
  readWords: (language: string) => Promise<Bundle | undefined>;
  /** The tabs that show a screen, the one that last had the focus first. */
  tabs: () => Promise<WindowClient[]>;
}

/** Safari ends a subscription whose pushes show nothing. */
const mustShow = (endpoint: string) => new URL(endpoint).hostname.endsWith(".push.apple.com");

async function firstWords(languages: string[], { readWords }: Site) {
  for (const tag of languages) {
    const bundle = await readWords(tag);
    if (bundle) return { tag, words: wordsFrom(bundle, localeOf(tag)) as Bundles["notifications"] };
  }
  throw new Error("No language has words for a push.");
}

export async function showPush(push: Push, site: Site): Promise<void> {
  const recipient = await readRecipient();
  if (!recipient) return;
  const inUse = (await site.tabs()).some(({ focused }) => focused);
  if (inUse && !mustShow(recipient.endpoint)) return;

  const { tag, words } = await firstWords([push.language, recipient.language, "en"], site);
  const order: OpenOrder = { open: placeOf(push, push.name) };
  // A push that replaces an earlier one would otherwise come without a sound.
  const alerting = { renotify: !inUse, silent: inUse || null };
  const sender = push.bot ? words.bot(push.name.replace(/\[bot\]$/, "")) : push.name;
  await self.registration.showNotification(isOfFairPlay(push) ? words.fairPlay : sender, {
    body: lookUp(words.kinds, push.kind),
    tag: push.id,
    lang: tag,
    dir: directionOf(tag),
    icon: "/icons/192.png",
    data: order,
    ...alerting,
  });
  // The player may also have signed out while the words were fetched.
  if (inUse || !(await readRecipient())) {
    for (const shown of await self.registration.getNotifications({ tag: push.id })) shown.close();
  }
}

export async function openPush({ notification }: NotificationEvent, site: Site): Promise<void> {
  notification.close();
  const order = notification.data as OpenOrder;
  const [tab] = await site.tabs();
  // The tab changes its screen by itself, which keeps its connection and is quicker than a load.
  tab?.postMessage(order);
  await (tab ? tab.focus() : self.clients.openWindow(order.open));
}
