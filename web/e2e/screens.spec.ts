import AxeBuilder from "@axe-core/playwright";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { playOpening, seat } from "./rig/games";
import { expect, PHONE, test } from "./rig/test";
import type { Visitor } from "./rig/visitor";

/** Checks the screen as it stands. With SCREENSHOTS set to a folder, it also saves pictures there. */
async function inspect({ page }: Visitor, screen: string): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, `axe on ${screen}`).toEqual([]);

  const width = page.viewportSize()?.width ?? 0;
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(overflow, `width of ${screen}`).toBeLessThanOrEqual(width);

  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  const own = await page.evaluate(() => document.documentElement.dataset.theme ?? "");
  for (const theme of [own === "dark" ? "light" : "dark", own]) {
    await page.evaluate((name) => (document.documentElement.dataset.theme = name), theme);
    await page.screenshot({ path: join(folder, `${width}-${theme}-${screen}.png`) });
  }
}

// Size and theme are independent of each other, so two tours meet every rule of both.
const TOURS = [
  { where: "a light desktop", name: "Alexandra", options: { colorScheme: "light" } },
  { where: "a dark phone", name: "Konstantin", options: { ...PHONE, colorScheme: "dark" } },
] as const;

for (const { where, name, options } of TOURS) {
  test(`every screen is accessible and fits on ${where}`, async ({ arrive, bob }) => {
    test.slow();
    const ann = await arrive(options);
    const visit = async (address: string, heading: string, screen: string) => {
      await ann.page.goto(address);
      await expect(ann.heading(heading)).toBeVisible();
      await inspect(ann, screen);
    };

    await visit("/elsewhere", "Nothing here", "not-found");
    await visit("/history", "No finished games yet", "history-empty");
    await visit("/sign-in", "Sign in", "sign-in");
    await visit("/register", "Create an account", "register");
    await ann.register(name);
    await inspect(ann, "home");
    await ann.button("Change level, side and clock").click();
    await inspect(ann, "computer");
    await ann.button("Close").click();
    await ann.button(/^Play a friend/).click();
    await inspect(ann, "friend");
    await ann.button("Create the link").click();
    await expect(ann.heading("Waiting for your opponent")).toBeVisible();
    await inspect(ann, "waiting");

    const rival = `Rival of ${name}`;
    await bob.register(rival);
    const { id } = await bob.post<{ id: string }>("/challenges", {
      variant: "international",
      to: name,
    });
    await expect(ann.button("Accept and play")).toBeVisible();
    await inspect(ann, "invitation");
    await visit(`/challenge/${id}`, `${rival} invites you to play`, "accepting");
    await ann.button("Decline").click();
    await expect(ann.button("Decline")).toBeHidden();

    await seat(bob, ann, { rated: true, clock: { initial_s: 600, increment_s: 5 } });
    await bob.say("Good luck!");
    await playOpening(bob, ann);
    await ann.click("g7");
    await bob.button("Offer a draw").click();
    await expect(ann.button("Accept")).toBeVisible();
    await inspect(ann, "game");
    await ann.button("Decline").click();
    if ("isMobile" in options) {
      await ann.button(/^Chat/).click();
      await inspect(ann, "chat");
      await ann.button("Close").click();
    }
    await ann.button("Give up").click();
    await inspect(ann, "give-up");
    await ann.button("Keep playing").click();
    await bob.giveUp();
    await expect(ann.status).toContainText("You won");
    await inspect(ann, "result");

    await visit("/history", "History", "history");
    await visit(`/player/${name}`, name, "profile");
  });
}

test("the chosen theme outlives a reload", async ({ ann }) => {
  await ann.page.goto("/");
  await ann.button("Switch to the dark theme").click();
  await ann.page.reload();
  await expect(ann.page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("the first screen needs under 100 KB of compressed script", async ({ ann }) => {
  const scripts: Promise<Buffer>[] = [];
  ann.page.on("response", (response) => {
    if (response.request().resourceType() === "script") scripts.push(response.body());
  });
  await ann.page.goto("/");
  await expect(ann.button(/^Play the computer/)).toBeVisible();
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(100_000);
});

test("the whole board and every control are in view at any window size", async ({ ann, bob }) => {
  await seat(ann, bob);
  const sizes = [
    [320, 568],
    [390, 664],
    [844, 390],
    [768, 1024],
    [1024, 768],
    [1200, 700],
  ] as const;
  for (const [width, height] of sizes) {
    await ann.page.setViewportSize({ width, height });
    const chat = width < 1200 ? ann.button("Chat") : ann.button("Send");
    for (const part of [ann.board, ann.status, ann.button("Give up"), chat]) {
      await expect(part, `at ${width}x${height}`).toBeInViewport({ ratio: 0.99 });
    }
  }
});
