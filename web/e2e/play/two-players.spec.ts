import type { Challenge, Game, Session } from "../../client/api/types";
import { PASSWORD } from "../support/browserUser";
import { expect, PHONE, test } from "../support/fixtures";
import { playOpening, startGame } from "../support/games";
import { Server } from "../support/server";

const PATIENT = { name: "Patience", password: PASSWORD };
let deserted: { server: Server; game: string; ofThree: string };

// The minute that an opponent must stay away passes while the other tests run.
test.beforeAll(async () => {
  const server = new Server();
  await server.start();
  async function post<T>(path: string, by?: Session, body: object = {}): Promise<T> {
    const answer = await fetch(`${server.url}/api/v1${path}`, {
      method: "POST",
      headers: {
        "Content-Type": "application/json",
        ...(by && { Authorization: `Bearer ${by.token}` }),
      },
      body: JSON.stringify(body),
    });
    expect(answer.ok, path).toBe(true);
    return (await answer.json()) as T;
  }
  const white = await post<Session>("/accounts", undefined, PATIENT);
  const black = await post<Session>("/guests");
  const terms = { variant: "russian", side: "white", clock: { initial_s: 1800, increment_s: 0 } };
  const challenge = await post<Challenge>("/challenges", white, terms);
  const game = (await post<Game>(`/challenges/${challenge.id}/accept`, black)).id;
  for (const [revision, move] of ["c3 d4", "f6 e5", "d4 f6"].entries()) {
    const body = { revision, path: move.split(" ") };
    await post(`/games/${game}/moves`, revision % 2 ? black : white, body);
  }

  const third = await post<Session>("/guests");
  const table = await post<Challenge>("/challenges", white, { ...terms, variant: "trio" });
  await post(`/challenges/${table.id}/accept`, black);
  let trio = await post<Game>(`/challenges/${table.id}/accept`, third);
  for (const { user } of trio.seats) {
    const mover = [white, black, third].find((each) => each.user.id === user?.id);
    const body = { revision: trio.revision, path: trio.legal[0]?.path };
    trio = await post<Game>(`/games/${trio.id}/moves`, mover, body);
  }
  deserted = { server, game, ofThree: trio.id };
});
test.afterAll(() => deserted.server.remove());

test("two people play by click and by drag, chat, and one gives up for points", async ({
  ann,
  bob,
}) => {
  await Promise.all([ann.signUp("Anna Orlova"), bob.signUp("Boris Orlov")]);
  await startGame(ann, bob, { clock: { initial_s: 300, increment_s: 3 } });
  await expect(ann.page.locator(".player").first()).toContainText("online");
  await ann.click("c3", "d4");
  await bob.drag("f6", "e5");
  await ann.drag("d4", "f6");
  await bob.click("g7", "e5");
  for (const each of [ann, bob]) {
    await expect(each.moves).toHaveText(["c3-d4", "f6-e5", "d4:f6", "g7:e5"]);
    await expect(each.page.getByRole("img", { name: "Captured 1 man and 0 kings" })).toHaveCount(2);
  }
  const clock = bob.page.getByRole("timer", { name: "White’s clock" });
  await expect(clock).not.toHaveText(await clock.innerText());

  const markup = "<b>good luck</b><img src=x>";
  await ann.say(markup);
  await expect(bob.page.getByRole("log", { name: "Chat" })).toContainText(markup);
  await bob.button(bob.t.report.message).click();
  await bob.button(bob.t.report.send).click();
  await expect(bob.page.getByText(bob.t.report.sent)).toBeVisible();
  await bob.button("Close").click();

  await ann.button("Offer a draw").click();
  await expect(bob.page.getByText("White offers a draw.")).toBeVisible();
  await bob.button("Decline").click();
  await expect(ann.page.getByText("Your offer of a draw was declined.")).toBeVisible();
  await ann.button("Offer a draw").click();
  await expect(ann.page.getByRole("alert")).toContainText("offer a draw again");
  await ann.click("g3", "h4");
  await expect(ann.page.getByRole("alert")).toBeHidden();

  await ann.button("Give up").click();
  await ann.button("Keep playing").click();
  expect((await ann.game()).outcome).toBeNull();
  await ann.giveUp();
  await expect(ann.status).toHaveText(/You lost\s*White gave up\.\s*Points: −20.* 1480/);
  await expect(bob.status).toHaveText(/You won\s*White gave up\.\s*Points: \+20.* 1520/);
});

test("an accepted offer draws the game, and a rematch swaps the sides", async ({ ann, bob }) => {
  await startGame(ann, bob);
  await playOpening(ann, bob);
  await bob.button("Offer a draw").click();
  await ann.button("Accept").click();
  await expect(bob.status).toContainText("The players agreed to a draw.");
  await expect(bob.link("Create an account to play for points")).toBeVisible();

  const invitation = bob.page.getByText("Your opponent wants a rematch.");
  await ann.button("Rematch").click();
  await expect(invitation).toBeVisible();
  await ann.button("Withdraw").click();
  await expect(invitation).toBeHidden();
  await ann.button("Rematch").click();
  await bob.page.reload();
  await bob.button("Accept").click();
  await expect(bob.status).toHaveText("Your move");
  await expect(ann.status).toHaveText("White to move");

  await bob.giveUp();
  await bob.button("Rematch").click();
  await ann.button("Decline").click();
  await expect(bob.page.getByText("Your opponent has declined a rematch.")).toBeVisible();
  await bob.page.reload();
  await expect(bob.page.getByText("Your opponent has declined a rematch.")).toBeVisible();
});

test("leaving asks first, and loses", async ({ ann, bob }) => {
  await startGame(ann, bob);
  await playOpening(ann, bob);
  await bob.button("Leave the game").click();
  const dialog = bob.page.getByRole("dialog");
  await expect(dialog).toContainText("It will count as a loss.");
  await dialog.getByRole("button", { name: "Leave the game" }).click();
  await expect(bob.page).toHaveURL("/");
  await expect(ann.status).toHaveText(/You won\s*Black left the game\./);
});

test("a premove is played in its turn, or cancelled, or dropped if illegal", async ({
  ann,
  bob,
}) => {
  await startGame(ann, bob);
  const premove = async (from: string, to: string) => {
    for (const square of [from, to]) await bob.square(square).click();
    await expect(bob.status).toContainText(`Premove: ${from} to ${to}.`);
  };
  await premove("b6", "a5");
  await bob.page.keyboard.press("Escape");
  await expect(bob.status).toHaveText("White to move");
  await premove("b6", "a5");
  await bob.square("h4").click();
  await expect(bob.status).toHaveText("White to move");

  for (const square of ["f6", "e5"]) await bob.square(square).press("Enter");
  await expect(bob.status).toContainText("Premove: f6 to e5.");
  await ann.click("c3", "d4");
  await expect(ann.moves).toHaveText(["c3-d4", "f6-e5"]);
  const spoken = bob.page.getByRole("log", { name: "Moves as they are played" }).locator("p");
  await expect(spoken).toHaveText(["White: c3 to d4", "Black: f6 to e5"]);

  // A capture will be compulsory, so this step is never played: not now, and not a turn later.
  await premove("b6", "a5");
  await ann.click("d4", "f6");
  await expect(bob.status).toContainText("You must capture");
  await bob.click("g7", "e5");
  // A piece that is in hand when the opponent moves stays there.
  await bob.square("h6").click();
  await ann.click("a3", "b4");
  await bob.click("g5");
  await expect(ann.moves.last()).toHaveText("h6-g5");
});

test("a spectator sees the moves, makes none, and is not heard by the players", async ({
  ann,
  bob,
  openBrowser,
}) => {
  await startGame(ann, bob);
  const fan = await openBrowser();
  await fan.openGame(ann.page.url());
  await expect(fan.status).toContainText("You are watching");
  expect(await fan.squaresThat("can move")).toEqual([]);
  await expect(fan.button("Give up")).toBeHidden();
  await expect(fan.page.getByText(fan.t.chat.phrasesOnly)).toBeVisible();
  await expect(fan.field("Message")).toBeHidden();
  await fan.button("Good move!").click();
  await expect(fan.page.locator(".chat__line")).toHaveText([/Good move!/]);
  await ann.click("c3", "d4");
  await expect(fan.moves).toHaveText(["c3-d4"]);
  await bob.say("Hello");
  await expect(ann.page.locator(".chat__line")).toHaveText([/Hello/]);
});

test("a child says and hears only set phrases, each in the reader's language", async ({
  openBrowser,
  bob,
}) => {
  const child = await openBrowser({ locale: "ru" });
  await child.call("PUT", "/me/child-mode", { on: true, pin: "2468" });
  await startGame(child, bob);
  await child.button(child.t.phrases.good_luck).click();
  await expect(child.page.getByRole("textbox")).toBeHidden();
  await expect(bob.page.locator(".chat__line")).toHaveText([/Good luck!/]);
  await bob.say("Where do you live?");
  await bob.button("Show set phrases").click();
  await bob.button("Thank you!").click();
  const { good_luck, thank_you } = child.t.phrases;
  await expect(child.page.locator(".chat__line .message > bdi")).toHaveText([good_luck, thank_you]);
});

test("on a phone the game fits the screen, takes taps and drags, and counts unread chat", async ({
  bob,
  openBrowser,
}) => {
  const ann = await openBrowser(PHONE);
  await startGame(ann, bob);
  await ann.square("c3").tap();
  await ann.square("d4").tap();
  await bob.click("f6", "e5");
  await ann.dragByTouch("d4", "f6");
  await expect(bob.moves).toHaveText(["c3-d4", "f6-e5", "d4:f6"]);

  expect((await ann.board.boundingBox())?.width).toBeCloseTo(PHONE.viewport.width, 0);
  const size = await ann.page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { width: scrollWidth, height: scrollHeight };
  });
  expect(size).toEqual(PHONE.viewport);

  await bob.say("Well played");
  await ann.button("Chat 1 new message").tap();
  await expect(ann.page.getByRole("dialog")).toContainText("Well played");
});

test("an invitation waits while the clocks run, and a clock that runs out loses", async ({
  ann,
  bob,
}) => {
  await ann.register("Elena");
  await bob.post("/challenges", { variant: "english", to: "Elena" });
  await expect(ann.button("Accept and play")).toBeVisible();

  await startGame(ann, bob, { clock: { initial_s: 10, increment_s: 0 } });
  await ann.click("c3", "d4");
  await expect(bob.moves).toHaveCount(1);
  await expect(ann.button("Accept and play")).toBeHidden();
  // White's clock starts with Black's move, and must not depend on how quick a browser is.
  const moves = `/games/${(await ann.game()).id}/moves`;
  await bob.post(moves, { revision: 1, path: ["f6", "e5"] });
  await ann.post(moves, { revision: 2, path: ["d4", "f6"] });
  await expect(ann.status).toContainText("Black ran out of time.");
  await expect(ann.page.getByRole("timer", { name: "Black’s clock" })).toHaveText("0:00.0");
  await expect(ann.button("Accept and play")).toBeVisible();
});

/** These have a site of their own, in one process. */
const ALONE = { tag: "@alone" };
const later = test.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the dependencies from this pattern.
  server: ({}, use) => use(deserted.server),
});

later(
  "the win is claimed from an opponent who has been away for a minute",
  ALONE,
  async ({ ann }) => {
    test.slow();
    await ann.post("/sessions", PATIENT);
    await ann.page.goto(`/game/${deserted.game}`);
    await ann.button("Claim the win").waitFor({ timeout: 75_000 });
    await expect(ann.page.locator(".player").first()).toContainText("away");
    await ann.button("Claim the win").click();
    await expect(ann.status).toHaveText(/You won\s*Black left the game\./);
  },
);

later("of three, those who have left are put out one by one", ALONE, async ({ ann }) => {
  test.slow();
  await ann.post("/sessions", PATIENT);
  await ann.page.goto(`/game/${deserted.ofThree}`);
  await ann.page.getByText(ann.t.game.sideGone("red")).waitFor({ timeout: 75_000 });
  await ann.button("Put them out").click();
  await expect(ann.status).toContainText("Red left the game.");
  await expect(ann.square("e9")).toHaveAccessibleName("e9, empty");

  await ann.button("Claim the win").click();
  await expect(ann.status).toHaveText(
    /You won\s*Red left the game\. Black left the game\. Only White is left\./,
  );
});
