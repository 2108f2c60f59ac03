import type { Schema } from "../../client/api/types";
import { expect, test } from "../support/fixtures";
import { loopbackSite } from "../support/loopbackSite";
import { consentAddress, VERIFIER } from "../support/oauth";

test("an app gets a limited token only if its user agrees", async ({ ann, bob, otherSites }) => {
  const app = await loopbackSite();
  app.http.on("request", (_, response) => response.end("Back in the app"));
  otherSites.push(app.url);
  const redirect_uri = `${app.url}/back`;
  async function answer(button: string) {
    await ann.button(button).click();
    await ann.page.waitForURL(`${redirect_uri}?*`);
    return Object.fromEntries(new URL(ann.page.url()).searchParams);
  }
  try {
    await bob.signUp("Anna");
    await ann.page.goto(consentAddress(redirect_uri, "everything"));
    await expect(ann.page.getByText("missing or wrong “scope”")).toBeVisible();
    await expect(ann.page.getByRole("main").locator("a, button")).toHaveCount(0);

    await ann.go(consentAddress(redirect_uri, "play study"));
    expect(await answer("Decline")).toMatchObject({ error: "access_denied", state: "a state" });

    await ann.page.goto(consentAddress(redirect_uri, "play study"));
    await expect(ann.page.getByRole("listitem")).toHaveText([/^Games/, /^Puzzles/]);
    await ann.page.getByRole("banner").getByRole("link", { name: "Sign in" }).click();
    await ann.submitCredentials("Anna");
    const { code = "" } = await answer("Allow");
    const form = { grant_type: "authorization_code", client_id: "trainer", code, redirect_uri };
    const exchange = await bob.page.request.post("/api/v1/oauth/token", {
      form: { ...form, code_verifier: VERIFIER },
    });
    expect(((await exchange.json()) as Schema["AppToken"]).scope).toBe("play study");
  } finally {
    app.close();
  }

  await ann.page.goto("/account");
  const rows = ann.page.locator(".row");
  await expect(rows.filter({ hasText: "localhost" })).toContainText(/Games.*Puzzles/);
  await ann.page.getByText("Limit the new token").click();
  await ann.field("Chat and private messages").check();
  await ann.field("Name of a new token").fill("Greeter");
  await ann.button("Create").click();
  await expect(rows.filter({ hasText: "Greeter" })).toContainText(/\d · Chat and private messages/);
});
