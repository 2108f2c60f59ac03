import { readFile, writeFile } from "node:fs/promises";
import type { Profile } from "../../client/api/types";
import { PASSWORD } from "../support/browserUser";
import { expect, test } from "../support/fixtures";
import { recordGame } from "../support/games";
import { photo, upload } from "../support/photo";

test("about me and the photo are kept, and a bad file changes nothing", async ({ ann, bob }) => {
  await ann.signUp("Marta");
  await ann.page.goto("/account");
  await ann.field("Full name").fill("Marta de Vries");
  await ann.field("Country").selectOption("Netherlands");
  await ann.field("City").fill("Leeuwarden");
  await ann.field("About me").fill("Frisian on weekdays.\nRussian on Sundays.");

  const file = await photo(ann);
  const shown = ann.link("Profile of Marta").locator("img");
  await upload(ann, file);
  await expect(shown).toHaveJSProperty("naturalWidth", 256);
  await upload(ann, { ...file, buffer: Buffer.from("no picture") });
  await expect(ann.alert).toContainText("cannot be read as a photo");
  // The file is read from disk, because a buffer of this size takes many seconds to reach the page.
  const huge = test.info().outputPath("huge.png");
  await writeFile(huge, Buffer.alloc(20 * 1024 * 1024 + 1));
  await upload(ann, huge);
  await expect(ann.alert).toContainText("too large");
  await ann.button("Save").click();
  await expect(ann.page.getByText("Saved", { exact: true })).toBeVisible();

  await ann.page.reload();
  await expect(ann.field("About me")).toHaveValue("Frisian on weekdays.\nRussian on Sundays.");
  await expect(shown).toBeVisible();
  await ann.button("Remove").click();
  await expect(shown).toBeHidden();
  expect(await bob.call<Profile>("GET", "/users/Marta")).toMatchObject({
    full_name: "Marta de Vries",
    country: "NL",
    city: "Leeuwarden",
    photo: null,
  });
});

test("another device is signed out from the list, and by a new password", async ({ ann, bob }) => {
  const signedOut = bob.alert.filter({ hasText: "Your sign-in has ended" });
  async function signInElsewhere(password: string) {
    await bob.link("Sign in").click();
    await bob.submitCredentials("Pavel", password);
    await expect(bob.link("Profile of Pavel")).toBeVisible();
    await expect(signedOut).toBeHidden();
  }
  await ann.signUp("Pavel");
  await bob.page.goto("/settings");
  await signInElsewhere(PASSWORD);

  await ann.page.goto("/account");
  await expect(ann.page.getByText("This device")).toBeVisible();
  await ann.button("End").click();
  await expect(signedOut).toBeVisible();
  await expect(ann.button("End")).toBeHidden();
  await signInElsewhere(PASSWORD);

  await ann.button("Change password").click();
  await expect(ann.field("Current password")).toBeFocused();
  await ann.field("Current password").fill("a guess");
  await ann.field("New password").fill("battery staple");
  await ann.answer("Set the new password");
  await expect(ann.alert).toContainText("password does not fit");
  await ann.field("Current password").fill(PASSWORD);
  await ann.answer("Set the new password");
  await expect(ann.page.getByText("Your password has been changed.")).toBeVisible();
  await expect(signedOut).toBeVisible();
  await signInElsewhere("battery staple");
  await expect(ann.link("Profile of Pavel")).toBeVisible();
  await expect(ann.alert).toBeHidden();
});

test("a new recovery code cancels the old one", async ({ ann, bob }) => {
  const { recovery_code: old } = await ann.signUp("Rita");
  await ann.page.goto("/account");
  await ann.button("New code").click();
  await ann.field("Password").fill(PASSWORD);
  await ann.answer("Make a new code");
  const fresh = await ann.dialog.getByRole("textbox", { name: "Recovery code" }).inputValue();

  const works = async (recovery_code?: string) => {
    const data = { name: "Rita", recovery_code, new_password: "another" };
    return (await bob.page.request.post("/api/v1/sessions/recover", { data })).ok();
  };
  expect([await works(old), await works(fresh)]).toEqual([false, true]);
});

test("a personal token is shown once, and works until it is revoked", async ({ ann, bob }) => {
  await ann.signUp("Botmaker");
  await ann.page.goto("/account");
  await ann.field("Name of a new token").fill("My bot");
  await ann.button("Create").click();
  const headers = { Authorization: `Bearer ${await ann.field("Your new token").inputValue()}` };
  const status = async () => (await bob.page.request.get("/api/v1/me", { headers })).status();
  expect(await status()).toBe(200);

  await ann.page.reload();
  await expect(ann.page.getByText("My bot")).toBeVisible();
  await expect(ann.field("Your new token")).toBeHidden();
  await ann.button("Revoke").click();
  await ann.answer("Revoke");
  await expect(ann.page.getByText("My bot")).toHaveCount(0);
  await expect.poll(status).toBe(401);
});

test("a player takes a copy of their data, and deletes the account", async ({ ann, bob }) => {
  await ann.signUp("Leaver");
  await bob.signUp("Stayer");
  await recordGame(ann, bob, "win");
  await ann.post("/me/conversations/Stayer", { text: "Farewell" });
  await ann.page.goto("/account");
  const download = ann.page.waitForEvent("download");
  await ann.button("Download").click();
  const copy = await readFile(await (await download).path(), "utf8");
  expect(JSON.parse(copy)).toMatchObject({ messages: [{ text: "Farewell" }] });

  await ann.button("Delete").click();
  await ann.field("Password").fill("a guess");
  await ann.answer("Delete for good");
  await expect(ann.alert).toContainText("password does not fit");
  await ann.field("Password").fill(PASSWORD);
  await ann.answer("Delete for good");
  await expect(ann.page).toHaveURL("/");
  await ann.link("Sign in").click();
  await ann.submitCredentials("Leaver");
  await expect(ann.alert).toContainText("password does not fit");
});

test("a guest erases their data with no password", async ({ ann }) => {
  await ann.page.goto("/account");
  const guest = await ann.heading(/^You are playing as Guest-/).innerText();
  await ann.button("Delete").click();
  await ann.answer("Delete for good");
  await expect(ann.page).toHaveURL("/");
  await ann.pickFromMenu("My account");
  await expect(ann.heading(/^You are playing as Guest-/)).not.toHaveText(guest);
});

test("child mode leaves set phrases only, outlasts signing out and ends with its PIN", async ({
  ann,
  bob,
}) => {
  await ann.signUp("Mishka");
  await bob.signUp("Uncle");
  await ann.page.goto("/account");
  await ann.button("Turn on").click();
  await ann.field("Parent’s PIN").fill("2468");
  await ann.field("The PIN again").fill("2486");
  await ann.answer("Turn on");
  await expect(ann.alert).toContainText("differ");
  await ann.field("The PIN again").fill("2468");
  await ann.answer("Turn on");
  await expect(ann.link("Child mode is on")).toBeVisible();
  await expect(ann.field("About me")).toBeHidden();
  await expect(ann.button("Delete")).toBeHidden();

  await ann.page.goto("/inbox/Uncle");
  await ann.button("Hello!").click();
  await expect(ann.field("Message")).toBeHidden();
  await bob.page.goto("/inbox/Mishka");
  await expect(bob.page.getByRole("log")).toContainText("Hello!");
  for (const each of [ann, bob]) {
    await expect(each.page.getByRole("heading", { name: /^Player-\d+$/ })).toBeVisible();
  }
  await bob.field("Message").fill("How was school?");
  await bob.button("Send").click();
  await expect(bob.alert).toContainText("cannot be sent");
  await bob.button("Set phrases").click();
  await bob.button("Good luck!").click();
  await expect(ann.page.getByRole("log")).toContainText("Good luck!");
  await expect(ann.page.getByRole("log")).not.toContainText("school");

  await ann.pickFromMenu("Sign out");
  await expect(ann.link("Sign in")).toBeVisible();
  await ann.page.goto("/guest-book");
  await expect(ann.heading("Closed in child mode")).toBeVisible();
  await ann.link("Child mode is on").click();
  await ann.button("Turn off").click();
  await ann.field("Parent’s PIN").fill("1111");
  await ann.answer("Turn off");
  await expect(ann.alert).toContainText("not the PIN");
  await ann.field("Parent’s PIN").fill("2468");
  await ann.answer("Turn off");
  await ann.pickFromMenu("Questions and feedback");
  await expect(ann.button("Publish")).toBeVisible();
});

test("a device that is open when child mode comes on follows, and stays locked after signing out", async ({
  ann,
  bob,
}) => {
  await ann.signUp("Sonya");
  await bob.page.goto("/sign-in");
  await bob.submitCredentials("Sonya");
  await expect(bob.link("Profile of Sonya")).toBeVisible();
  await ann.call("PUT", "/me/child-mode", { on: true, pin: "2468" });
  await expect(bob.link("Child mode is on")).toBeVisible();
  await bob.pickFromMenu("Sign out");
  await expect(bob.link("Sign in")).toBeVisible();
  await bob.page.goto("/guest-book");
  await expect(bob.heading("Closed in child mode")).toBeVisible();
});
