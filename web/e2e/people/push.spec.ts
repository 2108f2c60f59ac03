import type { Challenge } from "../../client/api/types";
import { PASSWORD, type BrowserUser } from "../support/browserUser";
import { expect, PHONE } from "../support/fixtures";
import { deliver, installStandIn, standIn, test } from "../support/push";
import { Tray } from "../support/tray";

const switchOf = ({ page, t }: BrowserUser) =>
  page.getByRole("switch", { name: t.notifications.push.label });

async function turnOn(user: BrowserUser): Promise<void> {
  await switchOf(user).click();
  await expect.poll(async () => (await standIn(user)).subscription).not.toBeNull();
  await expect(user.page.getByText(user.t.notifications.push.note)).toBeVisible();
  await expect(switchOf(user)).toBeChecked();
}

test("a push shows in the player's language while they are away, and leads to its place", async ({
  openBrowser,
  bob,
  pushService,
}) => {
  const ann = await openBrowser({ serviceWorkers: "allow", locale: "ru" });
  const { kinds } = ann.t.notifications;
  await installStandIn(ann, pushService);
  await ann.signUp("Анна");
  await bob.signUp("Boris");
  const tray = await Tray.open(ann, "/settings");
  const relay = () =>
    tray.receive(async () => deliver(ann.page, (await pushService.next()).payload));
  await expect(switchOf(ann)).not.toBeChecked();
  expect((await standIn(ann)).timesAsked).toBe(0);
  await turnOn(ann);
  expect((await standIn(ann)).timesAsked).toBe(1);

  await bob.call("PUT", "/me/friends/Анна");
  await relay();
  expect(await tray.shown(), "while a tab has the focus").toEqual([]);

  await ann.page.goto("about:blank");
  await bob.post("/me/conversations/Анна", { text: "A secret" });
  const { payload } = await pushService.next();
  expect(payload).not.toContain("secret");
  for (let times = 0; times < 2; times++) await tray.receive(() => deliver(ann.page, payload));
  expect(await tray.shown()).toEqual([`Boris: ${kinds.message}`]);
  expect(await tray.click()).toBe("open /inbox/Boris");
  await expect.poll(tray.shown).toEqual([]);

  await ann.call("PATCH", "/me/settings", { language: "en" });
  const { id } = await bob.post<Challenge>("/challenges", { variant: "russian", to: "Анна" });
  await relay();
  expect(await tray.shown()).toEqual(["Boris: Invites you to play."]);
  await ann.page.goto("/rules");
  await expect(ann.page.getByText("Boris invites you to play")).toBeVisible();
  expect(await tray.click()).toBe("focus");
  await expect(ann.page).toHaveURL(`/challenge/${id}`);

  // What has been dealt with leaves the device's screen.
  await ann.page.goto("about:blank");
  await tray.receive(() => deliver(ann.page, payload));
  expect(await tray.shown()).toHaveLength(1);
  await ann.page.goto("/settings");
  await expect(ann.page.getByRole("switch", { name: "Notify me on this device" })).toBeChecked();
  await ann.go("/inbox/Boris");
  await expect.poll(tray.shown).toEqual([]);
});

test("the subscription is mended on load, outlives a new password, and ends with the sign-in", async ({
  openBrowser,
  bob,
  pushService,
}) => {
  const ann = await openBrowser({ serviceWorkers: "allow" });
  await installStandIn(ann, pushService);
  await ann.signUp("Anna");
  await bob.signUp("Boris");
  const tray = await Tray.open(ann, "/settings");
  const known = async () =>
    (await ann.call<{ endpoint: string | null }>("GET", "/me/push-subscription")).endpoint;
  await turnOn(ann);
  const key = (await standIn(ann)).subscription?.key ?? "";

  for (const [subscription, endpoint] of [
    [{ endpoint: `${pushService.url}/moved`, key }, "moved"],
    [{ endpoint: `${pushService.url}/moved`, key: "b2xkIGtleQ" }, "2"],
    [null, "3"],
  ] as const) {
    await standIn(ann, { subscription });
    await ann.page.reload();
    await expect.poll(known).toBe(`${pushService.url}/${endpoint}`);
  }

  await switchOf(ann).click();
  await expect.poll(known).toBeNull();
  await expect(switchOf(ann)).not.toBeChecked();
  await expect(ann.page.locator(".push-switch")).toHaveAttribute("aria-busy", "false");
  expect((await standIn(ann)).subscription).toBeNull();
  await turnOn(ann);

  await ann.go("/account");
  await ann.button("Change password").click();
  await ann.field("Current password").fill(PASSWORD);
  await ann.field("New password").fill("another horse");
  const sent = ann.page.waitForResponse(
    (it) => it.url().endsWith("/push-subscription") && it.request().method() === "PUT" && it.ok(),
  );
  await ann.answer("Set the new password");
  await sent;
  await ann.page.goto("about:blank");
  await bob.call("PUT", "/me/friends/Anna");
  const { path, payload } = await pushService.next();
  expect(path).toBe("/4");
  await tray.receive(() => deliver(ann.page, payload));
  expect(await tray.shown()).toEqual(["Boris: Wants to be your friend."]);

  await ann.page.goto("/settings");
  await ann.pickFromMenu("Sign out");
  await expect.poll(async () => (await standIn(ann)).subscription).toBeNull();
  await expect.poll(tray.shown).toEqual([]);
  await ann.go("/settings");
  await expect(switchOf(ann)).not.toBeChecked();
  await ann.page.goto("about:blank");
  await tray.receive(() => deliver(ann.page, payload));
  expect(await tray.shown(), "a push that was on its way").toEqual([]);
});

test("the switch says why a device cannot have pushes", async ({
  openBrowser,
  server,
  pushService,
}) => {
  const ann = await openBrowser({ serviceWorkers: "allow" });
  const { push } = ann.t.notifications;
  await installStandIn(ann, pushService);
  await ann.page.goto("/settings");
  await standIn(ann, { working: false });
  await switchOf(ann).click();
  await expect(ann.alert).toHaveText(ann.t.problems.push_failed);
  await expect(switchOf(ann)).not.toBeChecked();

  // The server no longer allows the test's push service.
  await server.restart();
  await standIn(ann, { working: true });
  await switchOf(ann).click();
  await expect(ann.page.getByText(ann.t.problems.invalid_push_subscription)).toBeVisible();
  expect((await standIn(ann)).subscription).toBeNull();

  await standIn(ann, { permission: "default", answer: "denied" });
  await switchOf(ann).click();
  await expect(ann.page.getByText(push.denied)).toBeVisible();
  await expect(switchOf(ann)).toBeHidden();

  const atHome = await openBrowser({ baseURL: server.lanUrl });
  await atHome.page.goto("/settings");
  await expect(atHome.page.getByText(push.insecure)).toBeVisible();

  const { page } = await openBrowser(PHONE);
  await page.addInitScript(() => Reflect.deleteProperty(window, "PushManager"));
  await page.goto("/settings");
  await expect(page.getByText(push.unsupported)).toBeVisible();
  await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await page.reload();
  await expect(page.getByText(push.notInstalled)).toBeVisible();
});
