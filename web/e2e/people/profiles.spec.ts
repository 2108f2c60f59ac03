import { expect, test } from "../support/fixtures";
import { awaitRating, recordGame } from "../support/games";
import { photo } from "../support/photo";

test("the leaderboard ranks players, and leads to a profile with a photo and a rating chart", async ({
  ann,
  bob,
}) => {
  const { token } = await ann.signUp("Leading Lida");
  await bob.signUp("Trailing Timur");
  await ann.call("PATCH", "/me/profile", { city: "Tula", country: "RU", about: "I like kings." });
  await bob.page.goto("/leaderboard/russian");
  await ann.page.request.put("/api/v1/me/photo", {
    headers: { Authorization: `Bearer ${token}` },
    data: (await photo(bob)).buffer,
  });
  await recordGame(ann, bob, "loss");
  await awaitRating(ann, "Leading Lida", "russian", 1);
  for (const result of ["win", "loss", "win", "win"] as const) {
    await recordGame(ann, bob, result, { variant: "brazilian" });
  }
  const { rating } = await awaitRating(ann, "Leading Lida", "brazilian", 4);

  await bob.link("Brazilian draughts").click();
  await expect(bob.page.locator("tbody tr")).toHaveText([
    new RegExp(`^1.*Leading Lida4${rating}\\? provisional$`),
    /^2.*Trailing Timur/,
  ]);
  await expect(bob.page.locator("tr[aria-current=true]")).toContainText("Trailing Timur");

  await bob.link("Leading Lida").click();
  await expect(bob.page.getByText("Tula, Russia")).toBeVisible();
  await expect(bob.page.getByText("I like kings.")).toBeVisible();
  await expect(bob.page.locator(".profile img")).toHaveJSProperty("naturalWidth", 256);
  const chart = bob.page.getByRole("img", { name: /^Over/ });
  await expect(chart).toHaveAccessibleName(`Over 4 games, the rating went from 1500 to ${rating}.`);
  await chart.locator(".chart__plot").hover({ position: { x: 1, y: 50 } });
  await expect(chart.locator("strong")).toHaveText("1500");

  await bob.button(/^Russian draughts 1480/).click();
  await expect(chart).toHaveAccessibleName("Over 1 game, the rating went from 1500 to 1480.");
  await bob.link(/−20 rating points 1480$/).click();
  await expect(bob.moves).toHaveCount(3);
});

test("each speed has its own rating, marked as provisional, wherever a rating is shown", async ({
  ann,
  bob,
}) => {
  await ann.signUp("Speedy Sveta");
  await bob.signUp("Steady Stepan");
  await recordGame(ann, bob, "win", { clock: { initial_s: 180, increment_s: 2 } });
  await recordGame(ann, bob, "loss", { days_per_move: 3 });
  await awaitRating(ann, "Speedy Sveta", "russian", 2);

  await bob.page.goto("/leaderboard/russian");
  const row = bob.page.getByRole("row", { name: "Speedy Sveta" });
  await expect(row.getByRole("listitem")).toHaveText([
    /^Blitz 15\d\d\? provisional$/,
    /^By correspondence 14\d\d\? provisional$/,
  ]);
  await bob.link("Speedy Sveta").click();
  await expect(
    bob.page.getByRole("list", { name: "Ratings by speed" }).getByRole("listitem"),
  ).toHaveText([
    /^Blitz 15\d\d\? provisional 1 game$/,
    /^By correspondence 14\d\d\? provisional 1 game$/,
  ]);

  await ann.post("/challenges", { variant: "russian", days_per_move: 1, lobby: true });
  await bob.link("Lobby").click();
  await expect(bob.page.locator(".challenge-row")).toContainText(/Speedy Sveta \d+\? provisional/);
});

test("a player far down a long leaderboard still sees their own place", async ({ ann, bob }) => {
  await ann.signUp("Distant Dima");
  await bob.signUp("Nearby Nina");
  await recordGame(ann, bob, "loss", { variant: "giveaway" });
  const { rank } = await awaitRating(ann, "Distant Dima", "giveaway", 1);
  await ann.page.route("**/leaderboards/giveaway", (route) =>
    route.continue({ url: `${route.request().url()}?limit=1` }),
  );
  await ann.page.goto("/leaderboard/giveaway");
  await expect(ann.page.locator("tfoot")).toHaveText(
    new RegExp(`^${rank}.*Distant Dima11480\\? provisional$`),
  );
  await ann.button("Show more").click();
  await expect(ann.page.locator("tbody").getByText("Distant Dima")).toBeVisible();
  await expect(ann.page.locator("tfoot")).toBeHidden();
});

test("from a profile a player is challenged, written to, reported and blocked", async ({
  ann,
  bob,
}) => {
  await ann.signUp("Visiting Vera");
  await bob.register("Visited Vadim");
  await ann.page.goto("/player/Visited Vadim");
  await ann.button("Challenge").click();
  await ann.page.getByLabel("Variant").selectOption("italian");
  await ann.button("Send the invitation").click();
  await expect(bob.page.getByRole("complementary")).toContainText(/Visiting Vera invites.*Italian/);
  await expect(ann.heading("Waiting for Visited Vadim")).toBeVisible();

  await ann.page.goBack();
  await ann.link("Message").click();
  await expect(ann.page).toHaveURL("/inbox/Visited%20Vadim");

  await ann.page.goBack();
  const dialog = ann.page.getByRole("dialog");
  await ann.button(ann.t.report.player).click();
  await dialog.getByRole("textbox").fill("Rude at the table.");
  await dialog.getByRole("button", { name: ann.t.report.send }).click();
  await expect(dialog).toContainText(ann.t.report.sent);
  await ann.button("Close").click();

  await ann.button(ann.t.settings.block).click();
  await dialog.getByRole("button", { name: ann.t.settings.block }).click();
  await expect(ann.button(ann.t.settings.unblock)).toBeVisible();
  await bob.page.goto("/player/Visiting Vera");
  await bob.button("Challenge").click();
  await bob.button("Send the invitation").click();
  await expect(bob.page.getByRole("alert")).toHaveText("That player cannot be invited.");

  await bob.page.goto("/player/Nobody by this name");
  await expect(bob.heading(bob.t.shell.notFound)).toBeVisible();
});
