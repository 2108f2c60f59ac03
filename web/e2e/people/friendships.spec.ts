import type { BrowserUser } from "../support/browserUser";
import { expect, test } from "../support/fixtures";
import { recordGame } from "../support/games";

/** The rows under one heading of the friends' screen. */
const rows = (user: BrowserUser, heading: string) =>
  user.page.locator("section", { has: user.heading(heading) }).locator(".friend");

test("a player is found, asked, declined, asked again, accepted and removed", async ({
  ann,
  bob,
}) => {
  await ann.signUp("Olga");
  await bob.signUp("Ян ван Дейк");
  await Promise.all([ann.page.goto("/"), bob.page.goto("/friends")]);
  await ann.pickFromMenu("Friends");
  await expect(ann.heading("No friends yet")).toBeVisible();
  await ann.field("Player’s name").fill("<b>%");
  await expect(ann.page.getByText("Nobody was found.")).toBeVisible();
  await ann.field("Player’s name").fill(" ян в");
  await ann.button("Add friend").click();
  await expect(rows(ann, "Requests you have sent")).toContainText("Ян ван Дейк");
  await expect(rows(bob, "Friend requests")).toContainText("Olga");
  await ann.button("Cancel request").first().click();
  await expect(bob.heading("Friend requests")).toBeHidden();

  await ann.button("Add friend").press("Enter");
  await bob.button("Decline").click();
  await expect(ann.button("Add friend")).toBeFocused();
  await ann.button("Add friend").press("Enter");
  await bob.button("Accept request").click();
  await expect(rows(ann, "Your friends")).toContainText(/Ян ван Дейк.*Online/);
  await expect(rows(bob, "Your friends")).toContainText(/Olga.*Online/);

  await bob.button("Score and more: Olga").click();
  await expect(bob.page.getByText("No games together yet")).toBeVisible();
  await bob.button("Remove friend").click();
  await bob.answer("Remove friend");
  for (const each of [ann, bob]) await expect(each.heading("No friends yet")).toBeVisible();
});

test("one tap challenges a friend on the terms shown, and one tap watches them", async ({
  ann,
  bob,
  openBrowser,
}) => {
  const carl = await openBrowser();
  await Promise.all([ann.signUp("Anna"), bob.signUp("Boris"), carl.signUp("Carl")]);
  for (const [user, name] of [
    [ann, "Anna"],
    [carl, "Carl"],
  ] as const) {
    await user.call("PUT", "/me/friends/Boris");
    await bob.call("PUT", `/me/friends/${name}`);
  }
  await Promise.all([ann, bob, carl].map(({ page }) => page.goto("/friends")));
  const terms = ann.page.getByRole("group", { name: "Terms of your challenges" });
  await ann.button("Change").click();
  await ann.dialog.getByLabel("Variant").selectOption("brazilian");
  await ann.choose("Casual");
  await ann.answer("Save");
  await expect(terms).toContainText("Casual");
  await expect(terms).toContainText(ann.t.variants.brazilian.name);
  await ann.button("Challenge Boris").click();
  await bob.button("Accept and play").click();
  const game = await ann.game();
  expect(game).toMatchObject({ variant: "brazilian", rated: false });

  await expect(rows(carl, "Your friends")).toContainText("Playing");
  await carl.link("Watch Boris play").click();
  await expect(carl.page).toHaveURL(`/game/${game.id}`);
});

test("a profile has the score and a friend button, and blocking ends a friendship", async ({
  ann,
  bob,
  openBrowser,
}) => {
  await ann.signUp("Anna");
  await bob.signUp("Boris");
  for (const result of ["win", "win", "loss"] as const) await recordGame(ann, bob, result);
  await expect
    .poll(() => ann.call("GET", "/me/scores/Boris"))
    .toEqual({ wins: 2, losses: 1, draws: 0 });
  await Promise.all([ann.page.goto("/player/Boris"), bob.page.goto("/player/Anna")]);
  const score = ({ page }: BrowserUser) => page.getByRole("group", { name: "Your score" });
  await expect(score(ann)).toContainText(/2 wins.*0 draws.*1 loss/);
  await expect(score(bob)).toContainText(/1 win.*0 draws.*2 losses/);

  await ann.button("Add friend").click();
  await bob.button("Accept request").click();
  await expect(ann.button("Remove friend")).toBeVisible();
  await bob.button("Block").click();
  await bob.answer("Block");
  await ann.button("Add friend").click();
  await expect(ann.alert).toHaveText(ann.t.problems.friend_refused);

  const guest = await openBrowser();
  await guest.page.goto("/player/Anna");
  await guest.button("Add friend").click();
  await expect(guest.dialog).toContainText(guest.t.friends.forMembers);
  await expect(guest.alert).toBeHidden();
  await guest.dialog.getByRole("link", { name: "Create an account" }).click();
  await expect(guest.page).toHaveURL("/register?next=%2Fplayer%2FAnna");
});

test("in child mode, accepting and asking take the parent's PIN", async ({ ann, bob }) => {
  await ann.signUp("Little Anna");
  await bob.signUp("Grandpa");
  await bob.call("PUT", "/me/friends/Little Anna");
  await ann.call("PUT", "/me/child-mode", { on: true, pin: "2468" });
  await ann.page.goto("/friends");
  await ann.button("Accept request").click();
  await ann.field("Parent’s PIN").fill("1111");
  await ann.answer("Allow this friendship");
  await expect(ann.alert).toHaveText(ann.t.problems.wrong_pin);
  await ann.field("Parent’s PIN").fill("2468");
  await ann.answer("Allow this friendship");
  await expect(rows(ann, "Your friends")).toHaveCount(1);
  await expect(ann.page.locator("body")).not.toContainText("Grandpa");

  await ann.button(/^Score and more/).click();
  await ann.button("Remove friend").click();
  await ann.answer("Remove friend");
  await expect(ann.heading("No friends yet")).toBeVisible();
  await ann.field("Player’s name").fill("Grandpa");
  await ann.button("Add friend").click();
  await ann.field("Parent’s PIN").fill("2468");
  await ann.answer("Allow this friendship");
  await expect(rows(ann, "Requests you have sent")).toHaveCount(1);
});
