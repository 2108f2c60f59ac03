import { addSecondFactor } from "../support/authenticator";
import { PASSWORD, type BrowserUser } from "../support/browserUser";
import { expect, test as base } from "../support/fixtures";
import { recordGame } from "../support/games";
import { consentAddress } from "../support/oauth";
import { logInAtProvider, PROVIDER_NAME, startProvider } from "../support/provider";

const CONTINUE = `Continue with ${PROVIDER_NAME}`;

const test = base.extend<{ provider: undefined }>({
  provider: [
    async ({ server, otherSites }, use) => {
      const provider = await startProvider(server.url);
      otherSites.push(provider.url);
      await server.restart("--public-url", server.url, ...provider.flags);
      await use(undefined);
      provider.close();
    },
    { auto: true },
  ],
});

async function beginLink(user: BrowserUser): Promise<void> {
  await user.page.goto("/account");
  await user.button("Link").click();
  await user.field("Password").fill(PASSWORD);
  await user.answer("Link");
}

test("a provider makes an account with no password, which takes nobody's name", async ({
  ann,
  bob,
}) => {
  await bob.signUp("Vera");
  await recordGame(ann, bob, "loss");
  await ann.page.goto("/sign-in?next=/history");
  await ann.button(CONTINUE).click();
  await ann.button("Cancel").click();
  await expect(ann.alert).toContainText("cancelled");
  await ann.link("Back to signing in").click();
  await ann.button(CONTINUE).click();
  await logInAtProvider(ann, "Vera");
  await ann.choose("Yes, bring them");
  await ann.button("Sign in").click();
  await expect(ann.field("Name")).toHaveValue("Vera");
  await ann.button("Create an account").click();
  await expect(ann.alert).toContainText("taken");
  await ann.field("Name").fill("Vera Two");
  await ann.button("Create an account").click();
  await expect(ann.field("Recovery code")).not.toBeEmpty();
  await ann.button("I have saved it").click();
  await expect(ann.page).toHaveURL("/history");
  await expect(ann.link(/Loss/)).toBeVisible();

  await ann.pickFromMenu("Sign out");
  await expect(ann.link("Sign in")).toBeVisible();
  await ann.go(consentAddress("test.damka.trainer:/back", "play"));
  await ann.page.getByRole("main").getByRole("link", { name: "Sign in" }).click();
  await ann.button(CONTINUE).click();
  await expect(ann.page.getByText(ann.t.signIn.consent.asks("Vera Two"))).toBeVisible();

  await ann.pickFromMenu("My account");
  await ann.button("Remove").click();
  await ann.answer("Remove");
  await expect(ann.alert).toContainText("only way into this account");
  await ann.answer("Close");

  // The server says this of a sign-in that is ten minutes old.
  const stale = { status: 403, json: { status: 403, code: "fresh_sign_in_required" } };
  await ann.page.route("**/me/password", (route) => route.fulfill(stale), { times: 1 });
  async function setPassword() {
    await ann.button("Set a password").click();
    await expect(ann.dialog.getByLabel(/password$/i)).toHaveCount(1);
    await ann.field("New password").fill(PASSWORD);
    await ann.answer("Set the new password");
  }
  await setPassword();
  await Promise.all([ann.page.waitForURL("**/sign-in/school?*"), ann.answer(CONTINUE)]);
  await setPassword();
  await expect(ann.button("Change password")).toBeVisible();
});

test("a linked provider opens its account, after the code, and no other can take it", async ({
  ann,
  bob,
}) => {
  await Promise.all([ann.signUp("Anna"), bob.signUp("Boris")]);
  const code = await addSecondFactor(ann);
  await beginLink(ann);
  await logInAtProvider(ann, "pupil-7");
  await expect(ann.page.getByText(/^Linked /)).toBeVisible();

  await beginLink(bob);
  await logInAtProvider(bob, "pupil-7");
  await expect(bob.alert).toContainText("belongs to another account");
  await expect(bob.link("Profile of Boris")).toBeVisible();

  await ann.pickFromMenu("Sign out");
  await ann.link("Sign in").click();
  await ann.button(CONTINUE).click();
  await ann.field("Six-digit code").fill(code());
  await ann.button("Sign in").click();
  await expect(ann.link("Profile of Anna")).toBeVisible();
});
