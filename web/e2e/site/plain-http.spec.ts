import { BrowserUser } from "../support/browserUser";
import { expect, test } from "../support/fixtures";

test("over plain HTTP a link is made, copied and played", async ({ openBrowser, server }) => {
  const [ann, bob] = [
    await openBrowser({ baseURL: server.lanUrl }),
    await openBrowser({ baseURL: server.lanUrl }),
  ];
  await ann.page.goto("/");
  expect(await ann.page.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([
    false,
    false,
  ]);
  await ann.button(/^Play a friend/).click();
  await ann.choose("White");
  await ann.button("Create the link").click();
  const link = await ann.field(ann.t.challenge.link).inputValue();
  expect(link).toContain(`${server.lanUrl}/challenge/`);
  await ann.button(ann.t.actions.copy).click();
  await expect(ann.button(ann.t.actions.copied)).toBeVisible();

  await bob.page.goto(link);
  await bob.button(bob.t.challenge.accept).click();
  await ann.click("c3", "d4");
  await expect(bob.moves).toHaveText(["c3-d4"]);

  await ann.go("/analysis/russian");
  await ann.button("Open FEN or PDN").click();
  await ann.dialog.getByRole("textbox").press("ControlOrMeta+v");
  await expect(ann.dialog.getByRole("textbox")).toHaveValue(link);
});

test("over plain HTTP tabs take turns with their session, though there are no locks", async ({
  openBrowser,
  server,
}) => {
  const ann = await openBrowser({ baseURL: server.lanUrl });
  const context = ann.page.context();
  const tabs = [
    ann,
    new BrowserUser(await context.newPage()),
    new BrowserUser(await context.newPage()),
  ];
  let guests = 0;
  context.on("request", (request) => (guests += Number(request.url().endsWith("/guests"))));
  for (let round = 0; round < 2; round++) {
    await Promise.all(tabs.map(({ page }) => page.goto("/")));
    for (const tab of tabs) await expect(tab.button(/^Play a friend/)).toBeVisible();
  }
  expect(await ann.page.evaluate(() => "locks" in navigator)).toBe(false);
  expect(guests).toBe(1);
});
