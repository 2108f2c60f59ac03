// Chromium's headless shell cannot show notifications, so a cache stands in for the device's tray.
import type { Worker } from "@playwright/test";
import type { BrowserUser } from "./browserUser";

type Shown = NotificationOptions & { title: string };

/** This runs in the page and in the service worker, so it stands by itself. */
function replaceTray(): void {
  if (!isSecureContext) return;
  const tray = () => caches.open("tray");
  Object.assign(ServiceWorkerRegistration.prototype, {
    async showNotification(title: string, options: NotificationOptions) {
      await (await tray()).put(`/${options.tag ?? ""}`, Response.json({ title, ...options }));
    },
    async getNotifications() {
      const cache = await tray();
      const all = (await cache.matchAll()).map((each) => each.json() as Promise<Shown>);
      return (await Promise.all(all)).map((shown) => ({
        ...shown,
        close: () => void cache.delete(`/${shown.tag ?? ""}`),
      }));
    },
  });
}

/** What the tests use of a service worker's scope, for which this project has no types. */
declare const registration: ServiceWorkerRegistration;
declare const clients: object;
declare const WindowClient: { prototype: object };

export class Tray {
  private constructor(private readonly worker: Worker) {}

  /** Opens the site at this address, in a browser that allows service workers. */
  static async open({ page }: BrowserUser, address: string): Promise<Tray> {
    await page.context().addInitScript(replaceTray);
    const starting = page.context().waitForEvent("serviceworker");
    await page.goto(address);
    const worker = await starting;
    await page.evaluate(async () => (await navigator.serviceWorker.ready).scope);
    await worker.evaluate(replaceTray);
    return new Tray(worker);
  }

  /** Each notification as its title and its text. */
  readonly shown = () =>
    this.worker.evaluate(async () =>
      (await registration.getNotifications()).map(({ title, body }) => `${title}: ${body}`),
    );

  /** Runs `delivery`, and waits until the service worker has finished with its push. */
  async receive(delivery: () => Promise<void>): Promise<void> {
    const handling = await this.worker.evaluateHandle(() => {
      const { prototype } = (self as unknown as { PushEvent: { prototype: object } }).PushEvent;
      const done = new Promise((waitUntil) => Object.assign(prototype, { waitUntil }));
      return { done };
    });
    await delivery();
    await handling.evaluate(({ done }) => done);
  }

  /** Clicks the first notification, and tells what the browser was asked to do. */
  click(): Promise<string> {
    return this.worker.evaluate(async () => {
      const [notification] = await registration.getNotifications();
      // Only a real click may move the focus or open a window.
      Object.assign(WindowClient.prototype, { focus: () => (asked = "focus") });
      Object.assign(clients, { openWindow: (address: string) => (asked = `open ${address}`) });
      let asked = "nothing";
      await new Promise((waitUntil) =>
        dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil })),
      );
      return asked;
    });
  }
}
