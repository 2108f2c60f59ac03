import { gzipSync } from "node:zlib";
import { expect, test } from "./rig/test";
import { tour } from "./rig/tour";

tour("the account's screens", "Orlov", async ({ t, visit }) => {
  await visit("/elsewhere", t.shell.notFound, "not-found");
  await visit("/sign-in", t.account.signIn, "sign-in");
  await visit("/register", t.account.register, "register");
});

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
