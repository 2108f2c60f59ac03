import { addPasskeyDevice, addSecondFactor, authenticatorApp } from "../support/authenticator";
import { PASSWORD } from "../support/browserUser";
import { expect, test } from "../support/fixtures";
import { startMailServer } from "../support/mail";
import { scan } from "../support/qrCode";

test("a passkey signs in until it is removed", async ({ openBrowser, server }) => {
  const ann = await openBrowser({ baseURL: server.namedUrl });
  await addPasskeyDevice(ann);
  async function confirm(button: string) {
    await ann.button(button).click();
    await ann.field("Password").fill(PASSWORD);
    await ann.answer(button);
  }
  async function signInAgain() {
    await ann.pickFromMenu("Sign out");
    await expect(ann.page).toHaveURL("/");
    await ann.link("Sign in").click();
    await ann.button("Sign in with a passkey").click();
  }
  await ann.signUp("Anna");
  await ann.page.goto("/account");
  await confirm("Add a passkey");
  await expect(ann.page.getByText(/^Passkey, added/)).toBeVisible();
  await signInAgain();
  await expect(ann.link("Profile of Anna")).toBeVisible();

  await ann.pickFromMenu("My account");
  await confirm("Add a passkey");
  await expect(ann.alert).toContainText("already has a passkey");
  await ann.answer("Close");
  await confirm("Remove");
  await expect(ann.button("Remove")).toHaveCount(0);
  await signInAgain();
  await expect(ann.alert).toContainText("belongs to no account");
});

test("a second factor is asked for at sign-in, and gives a moderator their role", async ({
  ann,
  bob,
  server,
}) => {
  await server.restart("--staff-second-factor", "on");
  await ann.signUp("Anna");
  await server.admin("role", "Anna", "moderator");
  await ann.page.goto("/moderation");
  await expect(ann.heading("Your role needs a second factor")).toBeVisible();
  await ann.link("My account").click();
  await ann.button("Set up").click();
  await ann.field("Password").fill(PASSWORD);
  await ann.answer("Set up");
  const uri = (await scan(ann, ann.dialog.getByRole("img", { name: /^QR code/ }))) ?? "";
  expect(uri).toContain(await ann.field("Key").inputValue());
  const app = authenticatorApp(uri);
  await ann.field("Six-digit code").fill(app.first());
  await ann.answer("Turn on");
  await expect(ann.dialog).toBeHidden();
  await ann.pickFromMenu("Moderation");
  await expect(ann.heading("No open reports")).toBeVisible();

  await bob.page.goto("/sign-in");
  await bob.submitCredentials("Anna");
  await expect(bob.field("Six-digit code")).toBeFocused();
  // A numeric address can have no passkeys.
  await expect(bob.button("Sign in with a passkey")).toBeHidden();
  await bob.field("Six-digit code").fill("12345");
  await bob.button("Sign in").click();
  await expect(bob.alert).toContainText("That code is wrong");
  await bob.field("Six-digit code").fill(app.second().replace(/^.../, "$& "));
  await bob.button("Sign in").click();
  await expect(bob.link("Profile of Anna")).toBeVisible();
});

test("a confirmed address recovers the account once, with the second factor", async ({
  ann,
  bob,
  server,
}) => {
  const mail = await startMailServer();
  try {
    await server.restart("--public-url", server.url, ...mail.flags);
    await ann.signUp("Anna");
    const code = await addSecondFactor(ann);
    await ann.page.goto("/account");
    await ann.button("Add an address").click();
    await ann.field("Password").fill(PASSWORD);
    await ann.field("Email address").fill("anna@damka.test");
    await ann.answer("Send the link");
    await expect(ann.page.getByText("sent to anna@damka.test")).toBeVisible();
    await ann.page.goto(await mail.nextLink("anna@damka.test"));
    await ann.button("Confirm").click();
    await expect(ann.page.getByText("Your address is confirmed.")).toBeVisible();
    await ann.link("My account").click();
    await expect(ann.field("Remind me by email")).toBeVisible();

    await bob.page.goto("/forgot-password");
    await bob.field("Name").fill("anna");
    await bob.button("Send the link").click();
    await expect(bob.page.getByText("a link is on its way")).toBeVisible();
    const link = await mail.nextLink("anna@damka.test");
    async function recover() {
      await bob.go(link);
      await bob.field("New password").fill("a new one");
      await bob.button("Set the new password").click();
    }
    await recover();
    await bob.field("Six-digit code").fill(code());
    await bob.button("Set the new password").click();
    await expect(bob.page).toHaveURL("/");
    await expect(bob.link("Profile of Anna")).toBeVisible();
    await recover();
    await expect(bob.alert).toContainText("has been used already");
  } finally {
    mail.close();
  }
});
