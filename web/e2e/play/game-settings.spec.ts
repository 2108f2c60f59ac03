import { expect, PHONE, test } from "../support/fixtures";
import { awaitPlies, openSoloGame } from "../support/games";

/** White must take d4, after which Black has a choice. */
const FORCED = { one_screen: true, fen: "W:Wa1,c3:Bd4,b8,h8" };

test("settings that are changed over a game take effect in it", async ({ ann }) => {
  const words = ann.t.settings;
  await openSoloGame(ann, { fen: FORCED.fen });
  await ann.click("c3", "e5");
  await awaitPlies(ann, 2);
  const captured = ann.page.getByRole("img", { name: /^Captured/ });
  await expect(captured).toBeVisible();

  await ann.button("Settings").click();
  for (const option of [words.pieceSets.clocks, words.boardThemes.sea, "5"])
    await ann.choose(option);
  await ann.page.getByLabel(words.crosses).check();
  await expect(ann.moves.first()).toHaveText("c3xe5");
  await ann.page.getByLabel(words.showCaptured).uncheck();
  await ann.page.getByLabel(words.showHistory).uncheck();
  await expect(ann.page.locator(".player").getByText("Level 5")).toBeVisible();
  await ann.page.keyboard.press("Escape");

  const board = ann.page.locator(".table__board .board");
  await expect(board).toHaveAttribute("data-board", "sea");
  await expect(board.locator('[href="#clocks-white-man"]')).toHaveCount(2);
  await expect(captured).toBeHidden();
  await expect(ann.moves).toHaveCount(0);
});

test("the only legal move is made by itself, but not again after a takeback", async ({ ann }) => {
  await ann.call("PATCH", "/me/settings", { auto_move: true });
  await ann.page.clock.install();
  await openSoloGame(ann, FORCED);
  await awaitPlies(ann, 1);
  await ann.button("Move back").click();
  await expect(ann.moves).toHaveCount(0);
  await ann.page.clock.runFor(2000);
  await expect(ann.status).toContainText("White must capture");
  await expect(ann.moves).toHaveCount(0);
});

test("moves are heard until the sound is switched off", async ({ ann }) => {
  await openSoloGame(ann, { one_screen: true });
  await ann.page.evaluate(() => {
    // Each knock has one burst of noise.
    let knocks = 0;
    AudioBufferSourceNode.prototype.start = function (when) {
      document.body.dataset.knocks = `${++knocks}`;
      AudioScheduledSourceNode.prototype.start.call(this, when);
    };
  });
  await ann.click("c3", "d4");
  await ann.click("f6", "g5");
  await expect(ann.page.locator("body")).toHaveAttribute("data-knocks", "2");
  await ann.button("Settings").click();
  await ann.page.getByLabel(ann.t.settings.sound, { exact: true }).uncheck();
  await ann.button("Close").click();
  await ann.click("a3", "b4");
  await expect(ann.square("b4")).toHaveAccessibleName("b4, white man");
  await expect(ann.page.locator("body")).toHaveAttribute("data-knocks", "2");
});

for (const phone of [false, true]) {
  test(`four sheets open over the game on a ${phone ? "phone" : "desktop"}`, async ({
    openBrowser,
  }) => {
    const ann = await openBrowser(phone ? PHONE : {});
    await openSoloGame(ann, { one_screen: true });
    const address = ann.page.url();
    const sheet = ann.page.getByRole("dialog");
    const sheets = {
      Settings: sheet.getByLabel("Automatic move"),
      Description: sheet.locator("svg.board").first(),
      "Questions and feedback": sheet.getByRole("textbox"),
      History: sheet.getByText(ann.t.history.empty),
    };
    for (const [name, content] of Object.entries(sheets)) {
      if (phone) await ann.button("More").click();
      await ann.button(name).click();
      await expect(content).toBeVisible();
      await ann.button("Close").click();
    }
    await expect(ann.page).toHaveURL(address);
    await ann.click("c3", "d4");
    await awaitPlies(ann, 1);
  });
}
