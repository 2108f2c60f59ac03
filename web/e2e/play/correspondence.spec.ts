import type { Game, Holiday } from "../../client/api/types";
import { ENGINE, play } from "../support/analysis";
import type { BrowserUser } from "../support/browserUser";
import { expect, test } from "../support/fixtures";
import { arrange, playByApi } from "../support/games";

const SLOW = { days_per_move: 3 };
const apiPath = (address: string) => address.replace("/game/", "/games/");
const cards = ({ page }: BrowserUser) => page.locator(".slow-game");
const nextGame = (user: BrowserUser) => user.link(/^Next game/);

test("the home page lists the most urgent first, and one tap leads on after a confirmed move", async ({
  ann,
  bob,
}) => {
  const { page } = ann;
  await Promise.all([ann.signUp("Annabel"), bob.signUp("Robert")]);
  const urgent = await arrange(ann, bob, { days_per_move: 1 });
  const theirs = await arrange(bob, ann, { days_per_move: 1 });
  const later = await arrange(ann, bob, { days_per_move: 7 });
  const order = () => cards(ann).evaluateAll((all) => all.map((it) => it.getAttribute("href")));

  await page.goto("/");
  await expect.poll(order).toEqual([urgent, later, theirs]);
  await expect(cards(ann)).toContainText([
    /Robert.*Your move.*Time left: 23 hours/,
    /Your move.*Time left: 6 days 23 hours/,
    /Opponent’s move/,
  ]);
  await expect(ann.link(/^(Return to your game|Go to the game)/)).toHaveCount(0);

  await nextGame(ann).click();
  await expect(page).toHaveURL(urgent);
  await ann.click("c3", "d4");
  await expect(ann.status).toContainText("Send this move?");
  await ann.button("Cancel").click();
  await expect(ann.moves).toHaveCount(0);

  await test.step("an illegal move is explained, and a legal one is sent by the keyboard", async () => {
    await ann.click("c3", "e5");
    await expect(ann.status).toContainText(/That piece|A move goes on/);
    await ann.square("e3").press("Enter");
    await ann.square("f4").press("Enter");
    await expect(ann.status).toContainText("Send this move?");
    // A key that is held a moment too long sends nothing.
    await page.keyboard.press("Enter");
    expect((await ann.game()).moves).toEqual([]);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expect(ann.status).toContainText("Black to move");
    await expect(ann.square("f4")).toBeFocused();
    await expect.poll(async () => (await ann.game()).moves).toMatchObject([{ path: ["e3", "f4"] }]);
  });

  await nextGame(ann).click();
  await expect(page).toHaveURL(later);
  await expect(page.getByRole("timer")).toContainText(["7d", "6d 23h"]);
  await expect(nextGame(ann)).toHaveCount(0);
  await playByApi(theirs, [bob], "c3-d4");
  await expect(nextGame(ann)).toHaveAttribute("href", theirs);
  await ann.link("Your games").click();
  await expect.poll(order).toEqual([theirs, later, urgent]);
});

test("nothing treats a correspondence game as a live one", async ({ ann, bob }) => {
  const { page } = ann;
  await Promise.all([ann.signUp("Annabel"), bob.signUp("Robert")]);
  await ann.call("PATCH", "/me/settings", { auto_move: true });
  await page.addInitScript(() => {
    const request = () => Promise.reject(new Error((document.body.dataset.awake = "asked")));
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const game = await arrange(ann, bob, SLOW);
  await playByApi(game, [ann], "c3-d4");
  await ann.openGame(game);

  await test.step("there is no premove, and the only move waits to be confirmed", async () => {
    await ann.square("d4").click({ force: true });
    await expect(ann.square("d4")).not.toHaveAttribute("aria-selected", "true");
    await playByApi(game, [bob], "f6-e5");
    await expect(ann.status).toContainText("Send this move?");
    expect((await ann.game()).moves).toHaveLength(2);
    await ann.button("Send").first().click();
    await expect.poll(async () => (await ann.game()).moves).toHaveLength(3);
  });

  await bob.post("/challenges", { variant: "english", to: "Annabel" });
  await expect(page.getByText("Robert invites you to play")).toBeVisible();
  await expect(page.getByText(/\baway\b/)).toHaveCount(0);
  await expect(page.locator("body")).not.toHaveAttribute("data-awake");
  await expect(ann.button("Leave the game")).toHaveCount(0);

  await ann.button("New game").click();
  await ann.choose("Computer");
  await ann.answer("Start the game");
  await expect(ann.button("Hint")).toBeVisible();
  await expect(page.getByText(ann.t.game.goesOn)).toHaveCount(0);
  expect((await ann.call<Game>("GET", apiPath(game))).outcome).toBeNull();

  await test.step("the offer of a rematch outlives the visit", async () => {
    await bob.post(`${apiPath(game)}/resign`);
    await ann.go(game);
    await ann.button("Rematch").click();
    await expect(page.getByText(/the offer stands until/)).toBeVisible();
    await page.close();
    await bob.openGame(game);
    await bob.page.locator(".offer").getByRole("button", { name: "Accept" }).click();
    await expect(bob.page).not.toHaveURL(game);
    expect(await bob.game()).toMatchObject(SLOW);
  });
});

test("conditional moves are entered on a board with no engine, and the server plays them", async ({
  ann,
  bob,
}) => {
  const { page } = ann;
  const game = await arrange(ann, bob, SLOW);
  const lines = page.locator(".conditional__line");
  const save = ann.button("Save this line");
  await ann.openGame(game);
  await ann.link("Analysis").last().click();

  await play(ann, "c3-d4");
  await ann.button("Play c3-d4").click();
  expect((await ann.call<Game>("GET", apiPath(game))).moves).toEqual([]);
  await ann.answer("Send");
  await expect(ann.heading("Conditional moves")).toBeVisible();
  await expect(page.locator(".engine, .proposal--hint")).toHaveCount(0);
  await expect(ann.button(/Review this game|Play on with/)).toHaveCount(0);

  await play(ann, "f6-e5");
  await expect(page.getByText("Now make your reply.")).toBeVisible();
  await expect(save).toBeDisabled();
  await play(ann, "d4:f6");
  await save.click();
  await expect(lines).toHaveText([/1\.\.\. f6-e5 2\. d4:f6/]);

  for (const reply of ["g3-h4", "g3-f4"]) {
    await ann.button("Present position").click();
    await play(ann, "b6-a5");
    await play(ann, reply);
    await expect(page.getByText(/It replaces 1 line/)).toHaveCount(reply === "g3-f4" ? 1 : 0);
    await save.click();
    await expect(lines).toContainText(["f6-e5", reply]);
  }
  await page.reload();
  await expect(lines).toHaveCount(2);
  await ann.button(/^Remove 1\.\.\. b6-a5/).click();
  await expect(lines).toHaveCount(1);

  await ann.link("Back to the game").click();
  await expect(ann.link(/^Analysis.*1 line of conditional moves/)).toBeVisible();
  await playByApi(game, [bob], "f6-e5");
  await expect(ann.moves).toHaveText(["c3-d4", "f6-e5", "d4:f6"]);

  await test.step("the board follows the game, and its variations are there in the review", async () => {
    await page.goBack();
    await expect(ann.square("f6")).toHaveAccessibleName(/white man/);
    await playByApi(game, [bob], "g7-e5");
    await expect(ann.square("e5")).toHaveAccessibleName(/black man/);
    await bob.post(`${apiPath(game)}/resign`);
    await ann.link("Review").click();
    await expect(ann.heading("Game review")).toBeVisible();
    await expect(page.locator(".tree__list > .move")).toHaveCount(4);
    await expect(page.locator(".tree__variation").first()).toContainText("b6-a5");
  });
});

test("notes are private, and outlive a lost connection, a closed tab and another device", async ({
  ann,
  bob,
}) => {
  const { page } = ann;
  const game = await arrange(ann, bob, SLOW);
  const path = `${apiPath(game)}/notes`;
  const field = ann.dialog.getByRole("textbox");
  await ann.openGame(game);
  await ann.button("Notes").click();
  await field.fill("<b>Hold</b> the centre");
  await expect(ann.dialog.getByRole("status")).toHaveText("Saved");
  expect(await ann.call("GET", path)).toEqual({ text: "<b>Hold</b> the centre" });
  expect(await bob.call("GET", path)).toEqual({ text: "" });

  await page.route("**/notes", (route) => route.abort());
  await field.fill("<b>Hold</b> the centre\nTyped here");
  await expect(ann.dialog.getByRole("status")).toHaveText(/Kept in this browser/);
  await page.goto("about:blank");
  await page.unroute("**/notes");
  await ann.call("PUT", path, { text: "<b>Hold</b> the centre\nTyped elsewhere" });

  const both = "<b>Hold</b> the centre\nTyped here\nTyped elsewhere";
  await page.goto("/");
  await expect.poll(() => ann.call("GET", path)).toEqual({ text: both });
  await cards(ann).click();
  await ann.button("Notes").click();
  await expect(field).toHaveValue(both);
});

test("a holiday shows to both players, and its unused days come back", async ({ ann, bob }) => {
  await ann.signUp("Annabel");
  const game = await arrange(ann, bob, SLOW);
  const { days_per_year: all } = await ann.call<Holiday>("GET", "/me/holiday");
  await bob.openGame(game);
  await ann.page.goto("/");
  await ann.button("Holiday").click();
  await expect(ann.dialog).toContainText(`${all} of ${all}`);
  await ann.field("Length").selectOption("5 days");
  await ann.answer("Begin the holiday");
  await expect(ann.dialog).toContainText(`${all - 5} of ${all}`);
  await expect(ann.dialog).toContainText("You are on holiday until");

  await expect(bob.status).toContainText("White is on holiday until");
  const clock = bob.page.getByRole("timer", { name: "White’s clock" });
  await expect(clock).toContainText("2d 23h");
  await expect(clock.getByRole("img", { name: "On holiday" })).toBeVisible();

  await ann.answer("End the holiday");
  await expect(ann.dialog).toContainText(`${all - 1} of ${all}`);
  await expect(clock.getByRole("img")).toHaveCount(0);

  await bob.button("Holiday").click();
  await expect(bob.dialog).toContainText("Holidays are for players with an account.");
});

test("the browser's engine withholds only the position of a rated correspondence game", async ({
  ann,
  bob,
}) => {
  const { page } = ann;
  await Promise.all([ann.signUp("Annabel"), bob.signUp("Robert")]);
  await playByApi(await arrange(ann, bob, { ...SLOW, rated: true }), [ann], "c3-d4");
  await page.goto("/");
  await expect(cards(ann)).toHaveCount(1);
  const asked: string[] = [];
  page.on("request", (request) => asked.push(new URL(request.url()).pathname));

  await ann.go("/analysis/russian");
  await play(ann, "c3-d4");
  await expect(page.getByText(ann.t.analysis.engine.locked)).toBeVisible();
  await ann.button("Previous move").click();
  await play(ann, "a3-b4");
  await expect(page.locator(".engine__line")).toHaveCount(3, ENGINE);
  expect(asked).not.toContain("/api/v1/analysis/lines");
});

test("the most urgent game is found behind a hundred newer ones", async ({ ann, bob }) => {
  const oldest = await arrange(ann, bob, { days_per_move: 1 });
  for (let batch = 0; batch < 10; batch++) {
    await Promise.all(Array.from({ length: 10 }, () => arrange(bob, ann, SLOW)));
  }
  await ann.page.goto("/");
  await expect(nextGame(ann)).toHaveAttribute("href", oldest);
  await ann.link("All games (101)").click();
  await expect(cards(ann)).toHaveCount(24);
  await ann.button("Show more").click();
  await expect(cards(ann)).toHaveCount(48);
});
