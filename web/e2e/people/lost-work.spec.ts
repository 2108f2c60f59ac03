// What a player has done is kept through a sign-in, a second device and a lost answer.
import type { Page } from "@playwright/test";
import { expect, PHONE, test } from "../support/fixtures";
import { playOpening, recordGame, startGame } from "../support/games";

/** The server gets the next such request, and the page hears nothing of it, not even a cookie. */
async function loseAnswer(page: Page, address: string): Promise<void> {
  await page.route(
    address,
    async (route) => {
      const request = route.request();
      const [method, headers, body] = [request.method(), request.headers(), request.postData()];
      expect((await fetch(request.url(), { method, headers, body })).ok).toBe(true);
      await route.abort();
    },
    { times: 1 },
  );
}

test("a guest who signs in is asked, and brings their games and stars", async ({
  openBrowser,
  bob,
}) => {
  const [guest, home] = [await openBrowser(PHONE), await openBrowser()];
  await home.signUp("Owner");
  await recordGame(guest, bob, "win");
  await guest.call("PUT", "/me/progress/russian/step", { stars: 3 });
  await startGame(guest, bob);
  await playOpening(guest, bob);
  await bob.click("g7", "e5");
  const table = new URL(guest.page.url()).pathname;

  await guest.go(`/sign-in?next=${table}`);
  await guest.submitCredentials("Owner");
  await expect(guest.alert).toContainText("First say whether");
  await guest.choose("Yes, bring them");
  await guest.button("Sign in").click();
  await expect(guest.status).toHaveText("Your move");
  await guest.click("g3", "h4");
  await expect(bob.moves).toHaveCount(5);
  await expect(bob.link("Owner")).toBeVisible();

  await guest.go("/history");
  await expect(guest.link(/Win/)).toBeVisible();
  expect(await home.call("GET", "/me/progress")).toMatchObject({ items: [{ stars: 3 }] });
});

test("on a shared computer, another's games are left behind", async ({ openBrowser, ann, bob }) => {
  await (await openBrowser()).signUp("Owner");
  await recordGame(ann, bob, "win");
  await ann.page.goto("/sign-in?next=/history");
  await ann.choose("No, leave them");
  await ann.submitCredentials("Owner");
  await expect(ann.heading("No finished games yet")).toBeVisible();
});

test("a profile saved on two devices keeps what each has changed", async ({ ann, bob }) => {
  await ann.signUp("Twice");
  await ann.page.goto("/account");
  await bob.page.goto("/sign-in?next=/account");
  await bob.submitCredentials("Twice");
  await bob.field("City").fill("Tver");
  await ann.field("About me").fill("I like long captures.");
  for (const device of [ann, bob]) {
    await device.button("Save").click();
    await expect(device.page.getByText(device.t.actions.saved)).toBeVisible();
  }
  await expect(bob.field("About me")).toHaveValue("I like long captures.");
  expect(await ann.call("GET", "/me/profile")).toMatchObject({
    about: "I like long captures.",
    city: "Tver",
  });
});

test("registering and recovering succeed at the next try after a lost answer", async ({
  ann,
  bob,
}) => {
  await ann.page.goto("/register");
  await loseAnswer(ann.page, "**/api/v1/accounts");
  await ann.submitCredentials("Unlucky");
  await expect(ann.alert).toBeVisible();
  await ann.page.reload();
  await ann.submitCredentials("Unlucky");
  const code = await ann.field("Recovery code").inputValue();

  await bob.page.goto("/recover");
  await loseAnswer(bob.page, "**/api/v1/sessions/recover");
  await bob.field("Name").fill("Unlucky");
  await bob.field("Recovery code").fill(code);
  await bob.field("New password").fill("a new one");
  await bob.button("Set the new password").click();
  await expect(bob.alert).toBeVisible();
  await bob.button("Set the new password").click();
  await expect(bob.heading("Keep your recovery code")).toBeVisible();
  const recovery_code = await bob.field("Recovery code").inputValue();
  await ann.post("/sessions/recover", { name: "Unlucky", recovery_code, new_password: "another" });
});

test("a recovery code stays on the screen until it is confirmed", async ({ ann }) => {
  await ann.page.goto("/register");
  await ann.submitCredentials("Careful");
  const field = ann.page.getByRole("textbox", { name: "Recovery code" });
  const code = await field.inputValue();
  await ann.page.reload();
  await expect(field).toHaveValue(code);

  await ann.page.goto("/account");
  await expect(ann.dialog).toBeVisible();
  await ann.page.mouse.click(2, 2);
  for (let presses = 0; presses < 3; presses++) await ann.page.keyboard.press("Escape");
  await expect(ann.dialog).toBeVisible();
  await expect(field).toHaveValue(code);
  await ann.answer("I have saved it");
  await ann.page.reload();
  await expect(ann.button("Save")).toBeVisible();
  await expect(ann.dialog).toBeHidden();
  expect(await ann.page.evaluate(() => JSON.stringify(localStorage))).not.toContain(code);
});

test("a chat line that is sent again after a lost answer is said once", async ({ ann, bob }) => {
  let lost = false;
  await ann.page.routeWebSocket(/\/ws$/, (page) => {
    const server = page.connectToServer();
    let cut = false;
    page.onMessage((frame) => {
      server.send(frame);
      if (!lost && String(frame).includes('"type":"chat"')) lost = cut = true;
    });
    server.onMessage((frame) => (cut ? void page.close() : page.send(frame)));
  });
  await startGame(ann, bob);
  const field = ann.page.getByRole("textbox", { name: ann.t.chat.message });
  await field.fill("Only once");
  await field.press("Enter");
  await expect(ann.page.getByText("Only once")).toBeVisible();
  await expect(field).toHaveValue("Only once");
  await field.press("Enter");
  await expect(field).toBeEmpty();
  await ann.say("And the next");
  await expect(bob.page.getByText("And the next")).toBeVisible();
  await expect(bob.page.getByText("Only once")).toHaveCount(1);
});
