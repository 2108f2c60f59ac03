import type { Challenge, Game } from "../../client/api/types";
import { readFen } from "../../client/board/model/position";
import type { BrowserUser } from "../support/browserUser";
import { expect, PHONE, test } from "../support/fixtures";
import { tour } from "../support/tour";

const seats = ({ page }: BrowserUser) =>
  page.getByRole("list", { name: "Seats" }).getByRole("listitem");
const nearestSquare = ({ board }: BrowserUser) => board.getByRole("gridcell").last();

/** Each ply gets a wait of its own, since two computers may have a whole ending to play first. */
async function gameWhen(player: BrowserUser, wanted: (game: Game) => boolean): Promise<Game> {
  let game = await player.game();
  while (!wanted(game)) {
    const { seq } = game;
    const latest = async () => (game = await player.game()).seq;
    await expect.poll(latest, { intervals: [30] }).toBeGreaterThan(seq);
  }
  return game;
}

test("a game for three is played to its end against two computers", async ({ ann }) => {
  test.slow();
  await ann.page.goto("/play/trio");
  await ann.button("Change level, side and clock").click();
  for (const option of ["1", "Red"]) await ann.choose(option);
  await ann.button("Start the game").click();
  await expect(nearestSquare(ann)).toHaveAccessibleName(/^e9, red man/);

  const after = (plies: number) =>
    gameWhen(
      ann,
      ({ outcome, turn, moves }) => Boolean(outcome) || (turn === "red" && moves.length > plies),
    );
  let game = await after(0);
  while (!game.outcome) {
    await expect(ann.moves).toHaveCount(game.moves.length);
    for (const move of game.legal.slice(0, 1)) await ann.play(move);
    game = await after(game.moves.length);
  }
  const lost = game.out.some(({ side }) => side === "red");
  const result = lost ? "You lost" : game.outcome.winner ? "You won" : "Draw";
  await expect(ann.page.locator(".status__headline")).toHaveText(result);
  await expect(ann.moves).toHaveCount(game.moves.length);
  const left = [...readFen(game.fen).keys()].sort();
  expect([...(await ann.squaresThat("man")), ...(await ann.squaresThat("king"))].sort()).toEqual(
    left,
  );
});

test("three browsers fill a table, refuse a draw, play to the end and agree a rematch", async ({
  ann,
  bob,
  openBrowser,
}) => {
  test.slow();
  const cat = await openBrowser(PHONE);
  await Promise.all([ann.signUp("Anna"), bob.signUp("Boris"), cat.signUp("Katya")]);
  await ann.page.goto("/position/trio?fen=W:Wc3:Re7:B");
  await ann.choose("black man");
  await ann.square("g5").click();
  await ann.button("Play a friend").click();
  for (const name of ["White", "30+20"]) await ann.dialog.getByRole("radio", { name }).check();
  await ann.button("Create the link").click();
  await expect(seats(ann)).toHaveText(["Anna", "Free seat", "Free seat"]);
  await bob.page.goto(ann.page.url());
  await bob.button("Take a seat").click();
  await expect(bob.heading("Waiting for 1 more player")).toBeVisible();
  await expect(seats(ann)).toHaveText(["Anna", "Boris", "Free seat"]);
  await cat.page.goto(ann.page.url());
  await cat.button("Accept and play").click();

  for (const [player, corner] of [
    [ann, /^a1/],
    [bob, /^e9/],
    [cat, /^i5/],
  ] as const) {
    await expect(nearestSquare(player)).toHaveAccessibleName(corner);
    await expect(player.page.getByRole("timer")).toHaveCount(3);
  }
  // Black's move is entered two turns ahead.
  for (const square of ["g5", "f5"]) await cat.square(square).tap();
  await expect(cat.status).toContainText("Premove: g5 to f5.");
  await ann.click("c3", "d4");
  await bob.click("e7", "e6");
  await expect(ann.page.locator(".moves__list li")).toHaveText(["1c3-d4e7-e6g5-f5"]);

  await ann.button("Offer a draw").click();
  await bob.button("Accept").click();
  await expect(ann.page.getByText("A draw needs Black to agree.")).toBeVisible();
  await expect(cat.page.getByText("White and Red offer a draw.")).toBeVisible();
  await cat.button("Decline").click();
  await expect(ann.page.getByText("Your offer of a draw was declined.")).toBeVisible();

  await ann.click("d4", "e4");
  await bob.click("e6", "d5");
  await cat.click("f5", "d3");
  await expect(ann.status).toHaveText(/You are out\s*White has no pieces left\./);
  await expect(ann.button("Give up")).toBeHidden();
  await expect(cat.page.locator(".player", { hasText: "Anna" })).toContainText("out");
  await bob.click("d5", "d4");
  await cat.click("d3", "d5");
  await expect(ann.moves).toHaveCount(8);
  await expect(cat.status).toHaveText(
    /You won\s*White has no pieces left\. Red has no pieces left\. Only Black is left\./,
  );
  for (const loser of [ann, bob]) await expect(loser.status).toContainText("You lost");

  await ann.button("Rematch").click();
  await cat.button("Accept").click();
  await expect(cat.page.getByText("Waiting for everybody to agree")).toBeVisible();
  await bob.button("Accept").click();
  for (const player of [ann, bob, cat]) await expect(player.moves).toHaveCount(0);
  await ann.go("/history");
  await expect(ann.link(/^Loss Boris, Katya Checkers for three · White · 3 moves/)).toBeVisible();
});

test("the lobby pairs nobody for three, but seats two people with a computer", async ({
  ann,
  bob,
}) => {
  await ann.signUp("Anna");
  await ann.page.goto("/play/trio");
  await ann.link(/^Play someone/).click();
  await expect(ann.page.getByText("This variant has no quick pairing")).toBeVisible();
  await expect(ann.button("3+2 Blitz")).toBeHidden();
  await ann.button("Create a challenge").click();
  await ann.field("Third player").selectOption("Computer, level 2");
  await ann.choose("White");
  await ann.button("Show it in the lobby").click();
  await bob.page.goto("/lobby");
  await expect(bob.page.getByText(/Checkers for three.*Casual · 1 seat left/)).toBeVisible();
  await bob.button("Accept and play").click();

  await ann.click("c3", "d4");
  await expect(bob.moves.first()).toHaveText("c3-d4");
  await bob.giveUp();
  await expect(ann.moves).toHaveCount(2);
  // The lot has given Bob one of the other two sides, and the computer the last.
  const side = (await ann.game()).seats.find(({ user }) => user && user.name !== "Anna")?.side;
  const [name, corner] = side === "red" ? ["Red", "e9"] : ["Black", "i5"];
  await expect(ann.status).toContainText(`${name} gave up.`);
  await expect(ann.square(corner)).toHaveAccessibleName(`${corner}, empty`);
  await ann.button("First position").click();
  await expect(ann.square(corner)).toHaveAccessibleName(`${corner}, ${name.toLowerCase()} man`);
});

tour("the screens for three", "Troitsky", async ({ ann, bob, t, name, visit, inspect }) => {
  await ann.signUp(name);
  const clock = { initial_s: 1800, increment_s: 20 };
  const terms = { variant: "trio", side: "white", clock, computers: [{ level: 1 }] };
  const { id } = await ann.post<Challenge>("/challenges", terms);
  await visit(`/challenge/${id}`, t.challenge.waitingForMore(1), "three-waiting");
  const game = await bob.post<Game>(`/challenges/${id}/accept`);
  await ann.post(`/games/${game.id}/moves`, { revision: 0, path: ["c3", "d4"] });
  await bob.post(`/games/${game.id}/resign`);
  await expect(ann.moves).toHaveCount(2);
  await inspect("three-game");
});
