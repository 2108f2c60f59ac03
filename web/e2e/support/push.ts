// A push service of the test's own. The browser's `PushManager` is replaced, so that it never
// contacts a real one.
import type { Page } from "@playwright/test";
import { createDecipheriv, createECDH, hkdfSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import type { BrowserUser } from "./browserUser";
import { expect, test as base } from "./fixtures";

/** Takes the server's pushes on loopback, and opens them as a browser would. */
class PushService {
  readonly received: { path: string; payload: string }[] = [];
  private readonly keyPair = createECDH("prime256v1");
  private readonly publicKey = this.keyPair.generateKeys();
  private readonly auth = randomBytes(16);
  readonly keys = {
    p256dh: this.publicKey.toString("base64url"),
    auth: this.auth.toString("base64url"),
  };
  readonly listener = createServer((request, response) => {
    void buffer(request).then((body) => {
      this.received.push({ path: request.url ?? "", payload: this.decrypt(body) });
      response.writeHead(201).end();
    });
  });

  get url(): string {
    return `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}`;
  }

  /** Waits for the oldest push that the test has not taken yet. */
  async next(): Promise<{ path: string; payload: string }> {
    await expect.poll(() => this.received.length, { intervals: [50] }).toBeGreaterThan(0);
    return this.received.shift() ?? { path: "", payload: "" };
  }

  /** The body is one record, as RFC 8291 has it. */
  private decrypt(body: Buffer): string {
    const [salt, sender] = [body.subarray(0, 16), body.subarray(21, 86)];
    const info = Buffer.concat([Buffer.from("WebPush: info\0"), this.publicKey, sender]);
    const secret = hkdfSync("sha256", this.keyPair.computeSecret(sender), this.auth, info, 32);
    const derive = (name: string, length: number) =>
      Buffer.from(
        hkdfSync("sha256", Buffer.from(secret), salt, `Content-Encoding: ${name}\0`, length),
      );
    const decipher = createDecipheriv("aes-128-gcm", derive("aes128gcm", 16), derive("nonce", 12));
    decipher.setAuthTag(body.subarray(-16));
    const padded = Buffer.concat([decipher.update(body.subarray(86, -16)), decipher.final()]);
    return padded.subarray(0, padded.lastIndexOf(2)).toString();
  }
}

export const test = base.extend<{ pushService: PushService }>({
  pushService: async ({ server }, use) => {
    const service = new PushService();
    await once(service.listener.listen(0, "127.0.0.1"), "listening");
    await server.restart("--push-hosts", service.url);
    await use(service);
    service.listener.closeAllConnections();
    service.listener.close();
  },
});

/** What the stand-in remembers from one page load to the next. */
interface StandIn {
  permission: NotificationPermission;
  /** What the player answers when the browser asks. */
  answer: NotificationPermission;
  timesAsked: number;
  /** Whether the push service can be reached. */
  working: boolean;
  subscriptionsMade: number;
  subscription: { endpoint: string; key: string } | null;
}

const FRESH: StandIn = {
  permission: "default",
  answer: "granted",
  timesAsked: 0,
  working: true,
  subscriptionsMade: 0,
  subscription: null,
};

/** This runs in the page, so it stands by itself. */
function replacePushManager({ url, keys, fresh }: { url: string; keys: object; fresh: StandIn }) {
  const read = () => ({
    ...fresh,
    ...(JSON.parse(localStorage.getItem("push") ?? "{}") as object),
  });
  const write = (change: Partial<StandIn>) =>
    localStorage.setItem("push", JSON.stringify({ ...read(), ...change }));

  function current() {
    const { subscription } = read();
    if (!subscription) return null;
    const { endpoint, key } = subscription;
    const bytes = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
    return {
      endpoint,
      options: { applicationServerKey: Uint8Array.from(bytes, (it) => it.charCodeAt(0)).buffer },
      toJSON: () => ({ endpoint, expirationTime: null, keys }),
      unsubscribe() {
        write({ subscription: null });
        return Promise.resolve(true);
      },
    };
  }

  if (!isSecureContext) return;
  Object.defineProperty(Notification, "permission", { get: () => read().permission });
  Notification.requestPermission = () => {
    const { permission, answer, timesAsked } = read();
    if (permission === "default") write({ permission: answer, timesAsked: timesAsked + 1 });
    return Promise.resolve(read().permission);
  };
  Object.assign(PushManager.prototype, {
    getSubscription: () => Promise.resolve(current()),
    subscribe({ applicationServerKey: key }: { applicationServerKey: string }) {
      const { working, subscriptionsMade: made } = read();
      if (!working) return Promise.reject(new DOMException("No push service.", "AbortError"));
      write({ subscriptionsMade: made + 1, subscription: { endpoint: `${url}/${made + 1}`, key } });
      return Promise.resolve(current());
    },
  });
}

/** Call it before the first page is opened. */
export async function installStandIn(
  { page }: BrowserUser,
  { url, keys }: Pick<PushService, "url" | "keys">,
) {
  await page.context().addInitScript(replacePushManager, { url, keys, fresh: FRESH });
}

export async function standIn(
  { page }: BrowserUser,
  change: Partial<StandIn> = {},
): Promise<StandIn> {
  const stored = await page.evaluate(() => localStorage.getItem("push") ?? "{}");
  const state = { ...FRESH, ...(JSON.parse(stored) as object), ...change };
  if (Object.keys(change).length > 0) {
    await page.evaluate((text) => localStorage.setItem("push", text), JSON.stringify(state));
  }
  return state;
}

/** Hands a push to the site's service worker through the DevTools protocol. */
export async function deliver(page: Page, data: string): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  const found = new Promise<{ registrationId: string; scopeURL: string }>((resolve) =>
    devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => {
      if (first) resolve(first);
    }),
  );
  await devtools.send("ServiceWorker.enable");
  const { registrationId, scopeURL } = await found;
  await devtools.send("ServiceWorker.deliverPushMessage", {
    origin: scopeURL,
    registrationId,
    data,
  });
  await devtools.detach();
}
