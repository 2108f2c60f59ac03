import { expect, test } from "../support/fixtures";
import { awaitPlies, openSoloGame, playOpening, startGame } from "../support/games";

/** The man on c3 must take d4 and f6; the one on a1 could only step. */
const DOUBLE = { fen: "W:Wa1,c3:Bd4,f6,b8" };

test("a forced capture is pointed out, and another move is refused with the rule", async ({
  ann,
}) => {
  await openSoloGame(ann, { ...DOUBLE, one_screen: true });
  await expect(ann.status).toContainText("White must capture");
  expect(await ann.squaresThat("must capture")).toEqual(["c3"]);
  await ann.click("a1");
  await expect(ann.status).toContainText("That piece cannot move now.");
  await ann.click("b2");
  await expect(ann.status).toContainText("You cannot just move when you can capture.");
  await ann.click("c3", "e5");
  await ann.drag("e5", "f6");
  await expect(ann.status).toContainText("A piece can land only on an empty square.");
  expect((await ann.game()).moves).toEqual([]);
});

test("coordinates are the variant's own, and the last move stays marked", async ({ ann }) => {
  const labels = ann.page.locator(".table__board .coordinates text");
  await openSoloGame(ann, { one_screen: true, variant: "turkish" });
  expect((await labels.allTextContents()).sort().join("")).toBe("12345678abcdefgh");
  await openSoloGame(ann, { one_screen: true, variant: "canadian" });
  await expect(labels).toHaveText(Array.from({ length: 72 }, (_, index) => `${index + 1}`));

  await ann.click("43", "37");
  const outlines = await Promise.all(
    ["43", "37"].map((name) => ann.square(name).getAttribute("d")),
  );
  await expect(ann.page.locator(".mark--last-move")).toHaveAttribute("d", outlines.join(""));
});

test("a capture goes hop by hop, and reaches the server only when whole", async ({ ann }) => {
  await openSoloGame(ann, { ...DOUBLE, one_screen: true });
  await ann.click("c3", "e5");
  await expect(ann.status).toContainText("The capture goes on.");
  expect(await ann.squaresThat("move here")).toEqual(["g7"]);
  expect((await ann.game()).moves).toEqual([]);
  await ann.drag("e5", "g7");
  await expect(ann.moves).toHaveText(["c3:e5:g7"]);
});

test("a sole capture is played from its last square alone", async ({ ann }) => {
  await openSoloGame(ann, { ...DOUBLE, one_screen: true });
  await ann.click("g7");
  await expect(ann.moves).toHaveText(["c3:e5:g7"]);
});

test("a ring capture ends on the square where it began", async ({ ann }) => {
  await openSoloGame(ann, { one_screen: true, fen: "W:We1:Bd2,f2,d4,f4,b8" });
  await ann.click("e1", "e1");
  await expect(ann.square("e1")).toHaveAccessibleName("e1, white man");
  await expect.poll(() => ann.squaresThat("black man, can move")).toEqual(["b8"]);
});

test("a ring capture is entered in either direction", async ({ ann }) => {
  await openSoloGame(ann, { one_screen: true, fen: "W:We1:Bd2,f2,d4,f4,b8" });
  const { legal } = await ann.game();
  const [start = "", first = "", ...rest] = legal[0]?.path.toReversed() ?? [];
  await ann.click(start, first);
  await expect(ann.status).toContainText("The capture goes on.");
  await ann.click(...rest);
  // A move that was played no longer lists its other routes.
  expect((await awaitPlies(ann, 1)).moves).toEqual([{ ...legal[0], routes: undefined }]);
});

test("a king that goes straight on may pause anywhere between its victims", async ({ ann }) => {
  await openSoloGame(ann, { one_screen: true, fen: "W:WKa1:Bb2,g7,a7" });
  await ann.click("a1");
  expect(await ann.squaresThat("move here")).toEqual(["c3", "d4", "e5", "f6", "h8"]);
  await ann.drag("a1", "e5");
  await ann.click("h8");
  expect((await awaitPlies(ann, 1)).moves[0]?.captures).toEqual(["b2", "g7"]);
});

test("of two captures with the same ends, the player chooses", async ({ ann }) => {
  await openSoloGame(ann, {
    one_screen: true,
    variant: "international",
    fen: "W:WK4:B13,20,32,37",
  });
  const [, second] = (await ann.game()).legal;
  await ann.click("4", "15");
  await expect(ann.status).toContainText("Several captures end there.");
  await ann.click(second?.path[1] ?? "");
  await expect.poll(async () => (await ann.game()).moves).toEqual([second]);
});

test("a man crowned in mid-capture ends as a king", async ({ ann }) => {
  await openSoloGame(ann, { one_screen: true, fen: "W:Wb6:Bc7,f6,a3" });
  await ann.click("b6", "h4");
  await expect(ann.square("h4")).toHaveAccessibleName("h4, white king");
});

test("the count toward a draw is shown", async ({ ann }) => {
  await openSoloGame(ann, { one_screen: true, fen: "W:WKc1:BKh8" });
  await expect(ann.status).toContainText(/Draw in \d moves/);
});

test("a move is made by keyboard alone, and both sides' moves are announced", async ({
  ann,
  bob,
}) => {
  await startGame(ann, bob);
  await ann.awaitTurn();
  await ann.button("Flip the board").focus();
  await ann.page.keyboard.press("Shift+Tab");
  const focused = ann.board.locator(":focus");
  await expect(focused).toHaveAccessibleName("a3, white man, can move");
  for (const key of ["ArrowRight", "Enter", "ArrowUp", "ArrowRight"])
    await ann.page.keyboard.press(key);
  await expect(focused).toHaveAccessibleName("d4, empty, move here");
  await ann.page.keyboard.press("Enter");
  await bob.click("f6", "e5");

  const spoken = ann.page.getByRole("log", { name: "Moves as they are played" }).locator("p");
  await expect(spoken).toHaveText(["White: c3 to d4", "Black: f6 to e5"]);
});

test("earlier positions can be looked at but not played in", async ({ ann, bob }) => {
  await startGame(ann, bob);
  await playOpening(ann, bob);
  await bob.moves.first().click();
  await expect(bob.square("d4")).toHaveAccessibleName("d4, white man");
  await expect(bob.status).toContainText("earlier position");
  await expect(bob.board.locator("[data-live=true]")).toHaveCount(0);
  await bob.page.keyboard.press("ArrowLeft");
  await expect(bob.square("c3")).toHaveAccessibleName("c3, white man");
  await bob.button("Latest position").click();
  await bob.say("Hm");
  await bob.click("g7", "e5");
  await expect(ann.moves).toHaveCount(4);

  // A click on the board takes the arrow keys back from the chat.
  await bob.page.keyboard.press("ArrowLeft");
  await expect(bob.square("f6")).toHaveAccessibleName("f6, white man");
});

test("each player sits at the bottom until the board is flipped", async ({ ann, bob }) => {
  await startGame(ann, bob);
  await expect(ann.board.getByRole("gridcell").last()).toHaveAccessibleName(/^g1/);
  await expect(bob.board.getByRole("gridcell").last()).toHaveAccessibleName(/^b8/);
  await bob.button("Flip the board").click();
  await expect(bob.board.getByRole("gridcell").last()).toHaveAccessibleName(/^g1/);
});

test("a capture travels hop by hop, unless motion is reduced", async ({ openBrowser, bob }) => {
  const ann = await openBrowser({ reducedMotion: "no-preference" });
  await startGame(ann, bob, DOUBLE);
  for (const { page } of [ann, bob]) {
    // Looking from outside could miss an animation on a slow machine.
    await page.evaluate(() => {
      new MutationObserver(() => {
        const effect = document.querySelector(".arrival > :last-child")?.getAnimations()[0]?.effect;
        if (effect instanceof KeyframeEffect)
          document.body.dataset.stops = `${effect.getKeyframes().length}`;
      }).observe(document.body, { childList: true, subtree: true });
    });
  }
  await ann.click("c3", "g7");
  await expect(ann.page.locator("body")).toHaveAttribute("data-stops", "3");
  await expect(ann.page.locator(".table__board .piece")).toHaveCount(3);
  await expect(bob.square("g7")).toHaveAccessibleName("g7, white man");
  await expect(bob.page.locator("body")).not.toHaveAttribute("data-stops");
});

test("a reply made while the opponent's piece still travels shows at once", async ({
  ann,
  openBrowser,
}) => {
  const bob = await openBrowser({ reducedMotion: "no-preference" });
  await startGame(ann, bob);
  await ann.click("g3", "h4");
  await bob.click("b6", "a5");
  await awaitPlies(ann, 2);
  // With no new timers in the page, White's next move never finishes.
  await bob.page.evaluate(() => void Object.assign(window, { setTimeout: () => 0 }));
  await ann.click("c3", "d4");
  await bob.drag("f6", "e5");
  await expect(bob.square("e5")).toHaveAccessibleName("e5, black man");
});
