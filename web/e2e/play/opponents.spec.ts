// What two players are told of each other: whether a game is rated, ratings, rematches and absence.
import type { Challenge, Page, PastGame } from "../../client/api/types";
import { expect, test } from "../support/fixtures";
import { awaitRating, playOpening, recordGame, startGame } from "../support/games";

test("an invitation and a link say that they are rated, but not to a guest", async ({
  openBrowser,
  ann,
  bob,
}) => {
  await ann.signUp("Anna");
  await bob.register("Boris");
  const invitation = await ann.post<Challenge>("/challenges", { variant: "russian", to: "Boris" });
  await expect(bob.page.locator(".toasts .tags")).toContainText("Rated");
  await ann.page.goto(`/challenge/${invitation.id}`);
  await expect(ann.page.locator("main .tags")).toContainText("Rated");

  const link = await ann.post<Challenge>("/challenges", { variant: "russian" });
  for (const [reader, stakes] of [
    [ann, "Rated"],
    [bob, "Rated"],
    [await openBrowser(), "Casual"],
  ] as const) {
    await reader.page.goto(`/challenge/${link.id}`);
    await expect(reader.page.locator("main .tags")).toContainText(stakes);
  }
  await expect(ann.page.getByText("If a guest accepts, the game is casual.")).toBeVisible();
});

test("an offer of a rematch says that it is rated", async ({ ann, bob }) => {
  await ann.signUp("Anna");
  await bob.signUp("Boris");
  await startGame(ann, bob);
  await bob.giveUp();
  await bob.button("Rematch").click();
  for (const { page } of [ann, bob])
    await expect(page.getByText("It will be rated.")).toBeVisible();
});

test("an old rated game shows the ratings then, and the points", async ({ ann, bob }) => {
  await ann.signUp("Anna");
  await bob.signUp("Boris");
  await recordGame(ann, bob, "win");
  await awaitRating(ann, "Anna", "russian", 1);
  const { items } = await ann.call<Page<PastGame>>("GET", "/me/games");
  for (let later = 0; later < 21; later++) await recordGame(ann, bob, "loss");
  await awaitRating(ann, "Anna", "russian", 22);
  await ann.page.goto(`/game/${items[0]?.id}`);
  await expect(ann.page.locator(".player__rating")).toHaveText([
    "1480? provisional −20",
    "1520? provisional +20",
  ]);
});

test("blocking a player ends their invitation, and hides each from the other", async ({
  ann,
  bob,
}) => {
  await ann.signUp("Anna");
  await bob.signUp("Pest");
  await startGame(ann, bob);
  const table = new URL(ann.page.url()).pathname;
  await bob.post("/guest-book", { text: "Read me" });
  await bob.post("/challenges", { variant: "frisian", lobby: true });
  const { id } = await bob.post<Challenge>("/challenges", { variant: "russian", to: "Anna" });
  const invitation = ann.page.getByText("Pest invites you to play");
  await ann.go("/player/Pest");
  await expect(invitation).toBeVisible();
  await ann.button(ann.t.settings.block).press("Enter");
  await ann.answer(ann.t.settings.block);
  await expect(invitation).toBeHidden();
  expect(await bob.call("GET", `/challenges/${id}`)).toMatchObject({ status: "cancelled" });

  await ann.page.goto("/lobby");
  await expect(ann.page.getByText(ann.t.lobby.noChallenges)).toBeVisible();
  await expect(invitation).toBeHidden();
  await ann.go("/guest-book");
  await expect(ann.heading(ann.t.guestBook.empty)).toBeVisible();
  await ann.openGame(table);
  await ann.say("Not for you");
  await bob.say("Anybody there?");
  await expect(bob.page.getByText("Anybody there?")).toBeVisible();
  await expect(bob.page.getByText("Not for you")).toBeHidden();
});

test("a rematch that is accepted after you left the table is announced, and can be played again", async ({
  ann,
  bob,
}) => {
  await startGame(ann, bob);
  const first = new URL(ann.page.url()).pathname;
  await playOpening(ann, bob);
  await bob.giveUp();
  await bob.button("Rematch").click();
  await ann.button("Decline").click();
  await ann.button("Rematch").click();
  await expect(ann.button("Withdraw")).toBeVisible();
  await ann.go("/");
  await bob.button("Accept").click();
  await ann.link("Go to the game").click();
  await expect(bob.status).toHaveText("Your move");
  await expect(ann.page).toHaveURL(bob.page.url());

  await bob.giveUp();
  await expect(ann.button("Rematch")).toBeVisible();
  await ann.openGame(first);
  await ann.button("Rematch").click();
  await expect(ann.button("Withdraw")).toBeVisible();
  await expect(ann.page).toHaveURL(first);
  await bob.button("Accept and play").click();
  await expect(ann.status).toHaveText("White to move");
});

test("quick pairing passes over somebody who has closed the tab", async ({
  openBrowser,
  ann,
  bob,
}) => {
  const carl = await openBrowser();
  await Promise.all([ann, bob].map(({ page }) => page.goto("/lobby")));
  const searching = ann.t.lobby.searching;
  await ann.page.locator(".clock-button").first().click();
  await expect(ann.page.getByText(searching)).toBeVisible();
  await ann.page.close();
  await carl.page.goto("/lobby");
  await expect(carl.page.getByText(carl.t.lobby.noChallenges)).toBeVisible();
  // The gateway tells of departures four times a second, and nothing shows that it has.
  await bob.page.waitForTimeout(1000);

  await bob.page.locator(".clock-button").first().click();
  await expect(bob.page.getByText(searching)).toBeVisible();
  await carl.page.locator(".clock-button").first().click();
  await expect(bob.link("Go to the game").or(bob.board)).toBeVisible();
  expect((await carl.game()).seats).toContainEqual(
    expect.objectContaining({ user: await bob.call("GET", "/me") }),
  );
});
