import type { BrowserUser } from "../support/browserUser";
import { expect, test } from "../support/fixtures";
import { startGame } from "../support/games";

const markup = (where: string) => `<b class="typed">${where}</b> &amp; <img class="typed" src=x>`;

/** Each piece is on the screen letter for letter, and none has become an element. */
async function showsAsText({ page }: BrowserUser, ...places: string[]) {
  for (const where of places) await expect(page.getByText(markup(where)).first()).toBeVisible();
  await expect(page.locator(".typed")).toHaveCount(0);
}

test("markup is refused in a name, and is text in an address that names a player", async ({
  ann,
}) => {
  await ann.page.goto("/register");
  await ann.submitCredentials('<b class="typed">Bold</b>');
  await expect(ann.alert).toContainText("3 to 40 letters");
  await ann.submitCredentials("O'Neil");
  await expect(ann.link("Profile of O'Neil")).toContainText("O'Neil");

  await ann.page.goto(`/inbox/${encodeURIComponent(markup("name"))}`);
  await showsAsText(ann, "name");
});

test("markup shows as text in a profile, in every kind of message and to moderators", async ({
  ann,
  bob,
  server,
}) => {
  await ann.signUp("Typist");
  await bob.signUp("Proofreader");
  await server.admin("role", "Proofreader", "moderator");
  const [full_name, city, about] = ["name", "city", "about"].map(markup);
  await ann.call("PATCH", "/me/profile", { full_name, city, about });
  await ann.post("/me/tokens", { name: markup("token") });
  await ann.post("/me/conversations/Proofreader", { text: markup("private-message") });
  const { id } = await ann.post<{ id: string }>("/guest-book", { text: markup("entry") });
  await bob.call("PUT", `/guest-book/${id}/reply`, { text: markup("reply") });
  await bob.post("/reports", { message: id, reason: markup("reason") });
  await bob.post("/moderation/actions", { action: "unmute", user: "Typist", note: markup("note") });

  await startGame(ann, bob);
  await ann.say(markup("chat"));
  await showsAsText(bob, "chat");
  await ann.page.goto("/account");
  await showsAsText(ann, "token");

  for (const [address, places] of Object.entries({
    "/inbox/Typist": ["private-message"],
    "/guest-book": ["entry", "reply"],
    "/moderation": ["entry", "reason"],
    "/moderation/record": ["note"],
    "/player/Typist": ["name", "city", "about"],
  })) {
    await bob.go(address);
    await showsAsText(bob, ...places);
  }
});
