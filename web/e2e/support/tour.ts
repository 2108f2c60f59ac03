import type { Page } from "@playwright/test";
import type Axe from "axe-core";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Server } from "./server";
import { expect, PHONE, test } from "./fixtures";
import type { BrowserUser } from "./browserUser";
import { type Words } from "./words";
import { smallTargets, spilledButtons } from "./touch";

const FOLDER = process.env.SCREENSHOTS;
const NARROWEST = 320;

// Size, theme and language are independent, so the first two tours meet every rule of each.
// Pictures are taken in both themes at every stop, so they need only the other two languages.
const TOURS = [
  { name: "Alexandra", phone: false, colorScheme: "light", locale: "en" },
  { name: "Константин", phone: true, colorScheme: "dark", locale: "ru" },
  { name: "Анастасия", phone: false, colorScheme: "dark", locale: "ru" },
  { name: "Maximilian", phone: true, colorScheme: "light", locale: "en" },
] as const;

declare const axe: typeof Axe;

/** Loading axe-core costs more than running it, so it stays in the page from stop to stop. */
async function violations(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => "axe" in window))) {
    const source = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");
    await page.evaluate(`${source}; undefined`);
  }
  return page.evaluate(async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
}

async function inspect({ page }: BrowserUser, locale: string, screen: string): Promise<void> {
  await expect(page.locator(".notice--loading")).toHaveCount(0);
  expect.soft(await violations(page), `axe on ${screen}`).toEqual([]);

  const width = page.viewportSize()?.width ?? 0;
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(overflow, `width of ${screen}`).toBeLessThanOrEqual(width);

  if (width === PHONE.viewport.width) {
    expect.soft(await smallTargets(page), `targets on ${screen}`).toEqual([]);
    await page.setViewportSize({ ...PHONE.viewport, width: NARROWEST });
    expect.soft(await spilledButtons(page), `buttons on a narrow ${screen}`).toEqual([]);
    await page.setViewportSize(PHONE.viewport);
  }

  if (!FOLDER) return;
  const own = await page.evaluate(() => document.documentElement.dataset.theme ?? "");
  for (const theme of [own === "dark" ? "light" : "dark", own]) {
    await page.evaluate((name) => (document.documentElement.dataset.theme = name), theme);
    await page.screenshot({ path: join(FOLDER, `${width}-${theme}-${locale}-${screen}.png`) });
  }
}

interface Tour {
  /** Whose screens are inspected. */
  ann: BrowserUser;
  /** A second player, on an English desktop. */
  bob: BrowserUser;
  /** Opens a browser for one more player. */
  openBrowser: () => Promise<BrowserUser>;
  server: Server;
  /** Ann's language. */
  t: Words;
  phone: boolean;
  /** Ann's name. */
  name: string;
  /** Checks Ann's screen as it stands, and saves pictures of it if SCREENSHOTS names a folder. */
  inspect: (screen: string) => Promise<void>;
  /** Opens an address, waits for a heading and inspects the screen. */
  visit: (address: string, heading: string, screen: string) => Promise<void>;
}

/** Declares a test for each tour, in which Ann has a long first name and this `surname`. */
export function tour(what: string, surname: string, walk: (tour: Tour) => Promise<void>): void {
  for (const { name, phone, colorScheme, locale } of TOURS.slice(0, FOLDER ? undefined : 2)) {
    const where = `${phone ? "phone" : "desktop"} ${colorScheme} ${locale}`;
    test(`${what} are accessible and fit: ${where}`, async ({ openBrowser, bob, server }) => {
      const ann = await openBrowser({ ...(phone && PHONE), colorScheme, locale });
      await walk({
        ann,
        bob,
        openBrowser,
        server,
        phone,
        t: ann.t,
        name: `${name} ${surname}`,
        inspect: (screen) => inspect(ann, locale, screen),
        async visit(address, heading, screen) {
          await ann.go(address);
          await expect(ann.heading(heading)).toBeVisible();
          await inspect(ann, locale, screen);
        },
      });
    });
  }
}
