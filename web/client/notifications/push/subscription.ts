// The browser's subscription to pushes, which is made on request and follows the sign-in.
/* eslint-disable damka/oldest-browsers -- Old Safari lacks Web Push, which `pushObstacle` finds. */
import { signal } from "@preact/signals";
import { Problem } from "../../api/problem";
import { notificationApi } from "../../api/resources/notifications";
import { myId } from "../../api/session";
import { socket } from "../../api/socket/connection";
import { container } from "../../browser/serviceWorker";
import { withTabLock } from "../../browser/tabLock";
import { isVisible } from "../../browser/visibility";
import { language } from "../../user/language";
import { notifications } from "../unread";
import { forgetRecipient, readRecipient, saveRecipient } from "./recipient";

/** A service worker that fails to install, or a push service that is blocked, never answers. */
const PATIENCE_MS = 60_000;

/** Whether this browser is to get the player's pushes. */
export const pushOn = signal(false);
/** Why the subscription could not be made or mended. */
export const pushProblem = signal<Problem | undefined>(undefined);

const isSupported = () => container && "PushManager" in window && "Notification" in window;

/** What keeps this browser from getting pushes, if anything does. */
export function pushObstacle() {
  if (!isSecureContext) return "insecure";
  // Only Safari on an iPhone or iPad has this field and no pushes. It is true in an installed app.
  const inSafariTab = (navigator as { standalone?: boolean }).standalone === false;
  if (!isSupported()) return inSafariTab ? "notInstalled" : "unsupported";
  return Notification.permission === "denied" ? "denied" : undefined;
}

const inTime = <T>(work: Promise<T>) =>
  Promise.race([
    work,
    new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS, new Error("No answer."))),
  ]);

/** All tabs share the subscription, so they take turns to change it. */
const exclusively = (task: () => Promise<void>) => withTabLock("damka.push", task);

function keyOf({ options }: PushSubscription): string {
  const bytes = new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0));
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Makes whatever is missing or out of date, in the browser and on the server. */
async function subscribe(user: string, workers: ServiceWorkerContainer): Promise<void> {
  const [{ pushManager }, { public_key }, known] = await Promise.all([
    inTime(workers.ready),
    notificationApi.pushKey(),
    notificationApi.subscription(),
  ]);
  const old = await pushManager.getSubscription();
  const kept = old && keyOf(old) === public_key ? old : undefined;
  if (!kept) await old?.unsubscribe();
  const options = { userVisibleOnly: true, applicationServerKey: public_key };
  const subscription = kept ?? (await inTime(pushManager.subscribe(options)));
  const { endpoint } = subscription;
  // This comes first, so that a page closed halfway leaves no subscription that nothing looks after.
  await saveRecipient({ user, language: language.peek(), endpoint });
  if (!kept || endpoint !== known.endpoint) {
    await notificationApi.subscribe(user, subscription.toJSON());
  }
}

/** Takes the pushes off the device's screen, but for those with these tags. */
async function closePushes(except: string[] = []): Promise<void> {
  const shown = await (await container?.getRegistration())?.getNotifications();
  for (const push of shown ?? []) if (!except.includes(push.tag)) push.close();
}

async function unsubscribe(): Promise<void> {
  // This comes first, since it stops pushes from being shown even if the rest fails.
  await forgetRecipient();
  await closePushes();
  const registration = await container?.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}

const problemFrom = (error: unknown) =>
  error instanceof Problem ? error : Problem.local("push_failed");

/** Call it straight from a tap, since only then does a browser ask for permission. */
export async function turnPushOn(): Promise<void> {
  const [user, workers] = [myId.peek(), container];
  pushProblem.value = undefined;
  if (!user || !workers || (await Notification.requestPermission()) !== "granted") return;
  await exclusively(async () => {
    try {
      await subscribe(user, workers);
      pushOn.value = true;
    } catch (error) {
      await unsubscribe().catch(() => undefined);
      pushProblem.value = problemFrom(error);
    }
  });
}

export function turnPushOff(): Promise<void> {
  return exclusively(async () => {
    // Either of the two ends the pushes, so the other may fail.
    await Promise.allSettled([unsubscribe(), notificationApi.unsubscribe()]);
    pushOn.value = false;
    pushProblem.value = undefined;
  });
}

/** Ends a subscription that is another user's or is no longer allowed. With `mend`, renews any other. */
async function check(mend: boolean): Promise<void> {
  const recipient = await readRecipient();
  const own = recipient?.user === myId.peek() && Notification.permission === "granted";
  pushOn.value = own;
  if (!recipient || !container) return;
  if (!own) {
    pushProblem.value = undefined;
    await unsubscribe();
    return;
  }
  await saveRecipient({ ...recipient, language: language.peek() });
  if (!mend) return;
  try {
    await subscribe(recipient.user, container);
    pushProblem.value = undefined;
  } catch (error) {
    // The switch stays on, and the next connection tries again.
    pushProblem.value = problemFrom(error);
  }
}

function checkInTurn(mend = false): void {
  // Where storage is forbidden there is no subscription to look after.
  if (myId.peek()) exclusively(() => check(mend)).catch(() => undefined);
}

/** Keeps the subscription in step with the sign-in and the server, for the life of the page. */
export function followPush(): void {
  if (!isSupported()) return;
  myId.subscribe(() => checkInTurn());
  language.subscribe(() => checkInTurn());
  // Another tab or the browser's settings may have changed it meanwhile.
  isVisible.subscribe((visible) => visible && checkInTurn());
  // A new sign-in and a new server both bring a new connection.
  socket.listen({ connected: () => checkInTurn(true) });
  if (socket.status.peek() === "online") checkInTurn(true);
  notifications.subscribe((list) => {
    const unread = list?.items.filter(({ read }) => !read).map(({ id }) => id);
    if (unread && pushOn.peek()) closePushes(unread).catch(() => undefined);
  });
}
