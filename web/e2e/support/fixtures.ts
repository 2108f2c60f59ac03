import {
  expect,
  test as base,
  type BrowserContext,
  type BrowserContextOptions,
} from "@playwright/test";
import { BrowserUser } from "./browserUser";
import { startCluster } from "./cluster";
import { startNginx } from "./nginx";
import { Server } from "./server";
import { wordsFor } from "./words";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const OTHER_LAYOUTS: Partial<Record<string, typeof startNginx>> = {
  cluster: startCluster,
  proxy: startNginx,
};

interface Fixtures {
  /** Each test has its own server, so that it meets nothing that another has left behind. */
  server: Server;
  /** Where its browsers find the site. The project that it runs in decides what is there. */
  origin: string;
  /** The test's own servers to which the site may send a browser. It adds them as it starts them. */
  otherSites: string[];
  /** Opens a fresh browser, with no cookies and no page loaded. */
  openBrowser: (options?: BrowserContextOptions) => Promise<BrowserUser>;
  ann: BrowserUser;
  bob: BrowserUser;
}

/** Collects the script errors, breaches of the security policy and foreign requests of a browser. */
export function watchForFaults(
  context: BrowserContext,
  baseURL: string,
  faults: string[],
  otherSites: string[] = [],
): void {
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("console", (message) => {
    // The browser logs every refusal and lost connection; the page handles those.
    const routine = /^(Failed to load resource|WebSocket)/.test(message.text());
    if (message.type() === "error" && !routine) faults.push(message.text());
  });
  context.on("request", (request) => {
    const isOwn = [baseURL, ...otherSites].some((site) => request.url().startsWith(site));
    if (!isOwn) faults.push(`Fetched ${request.url()}`);
  });
}

/** Every test also fails on a script error, a breach of the security policy or a foreign request. */
export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the dependencies from this pattern.
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.remove();
  },

  origin: async ({ server }, use, { project }) => {
    const other = await OTHER_LAYOUTS[project.name]?.(server.url);
    await use((other ?? server).url);
    await other?.remove();
  },

  // eslint-disable-next-line no-empty-pattern -- Playwright reads the dependencies from this pattern.
  otherSites: async ({}, use) => use([]),

  openBrowser: async ({ browser, origin, otherSites }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (options) => {
      const baseURL = options?.baseURL ?? origin;
      const context = await browser.newContext({ ...options, baseURL });
      contexts.push(context);
      watchForFaults(context, baseURL, faults, otherSites);
      return new BrowserUser(await context.newPage(), wordsFor(options?.locale ?? "en"));
    });
    // A test's route may still be handling a request, and would throw once its page is closed.
    const pages = contexts.flatMap((context) => context.pages());
    await Promise.all(pages.map((page) => page.unrouteAll({ behavior: "ignoreErrors" })));
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },

  ann: async ({ openBrowser }, use) => use(await openBrowser()),
  bob: async ({ openBrowser }, use) => use(await openBrowser()),
});

export { expect };
