import type { Locator } from "@playwright/test";
import { expect, PHONE, test } from "../support/fixtures";
import { moveAndWait, openSoloGame, playOpening, startGame } from "../support/games";
import { tour } from "../support/tour";

tour("the game's screens", "Belov", async ({ ann, bob, t, name, phone, inspect }) => {
  await ann.signUp(name);
  await bob.signUp(`${name} II`);
  await startGame(bob, ann, { rated: true, clock: { initial_s: 600, increment_s: 5 } });
  await bob.say("Good luck!");
  await playOpening(bob, ann);
  await ann.click("g7");
  await bob.button("Offer a draw").click();
  await expect(ann.button(t.actions.accept)).toBeVisible();
  await inspect("game");
  await ann.button(t.actions.decline).click();
  if (phone) {
    await ann.button(new RegExp(`^${t.chat.title}`)).click();
    await inspect("chat");
    await ann.button(t.actions.close).click();
  }
  await ann.go("/history");
  await expect(ann.link(t.home.resume)).toBeVisible();
  await inspect("reminder");
  await ann.link(t.home.resume).click();
  await ann.button(t.game.giveUp).click();
  await inspect("give-up");
  await ann.button(t.game.keepPlaying).click();
  await bob.giveUp();
  await expect(ann.status).toContainText(t.outcome.won);
  await expect(ann.status).toContainText("+20");
  await bob.button("Rematch").click();
  await expect(ann.page.getByText(t.game.rematchInvited)).toBeVisible();
  await inspect("result");
  await ann.button(t.actions.decline).click();

  await openSoloGame(ann, { variant: "international" });
  await moveAndWait(ann);
  await ann.button(t.game.hint).click();
  await expect(ann.page.locator(".proposal--hint")).toBeAttached();
  await inspect("hint");
  const choose = async (label: string) => {
    if (phone) await ann.button(t.game.more).click();
    if (phone && label === t.game.newGame) await inspect("more");
    await ann.button(label).click();
  };
  await choose(t.game.newGame);
  await inspect("new-game");
  await ann.button(t.actions.close).click();
  await choose(t.game.sheets.settings);
  await expect(ann.page.getByLabel(t.settings.autoMove)).toBeVisible();
  await inspect("sheet");
});

test("the whole board and every control are in view at any window size", async ({ ann, bob }) => {
  const sizes = [
    [320, 568],
    [390, 664],
    [844, 390],
    [768, 1024],
    [1024, 768],
    [1200, 700],
  ] as const;
  async function expectInView(names: (wide: boolean) => string[]) {
    for (const [width, height] of sizes) {
      await ann.page.setViewportSize({ width, height });
      const buttons = names(width >= 1200).map((name) => ann.button(name));
      for (const part of [ann.board, ann.status, ...buttons]) {
        await expect(part, `at ${width}x${height}`).toBeInViewport({ ratio: 0.99 });
      }
    }
  }

  await openSoloGame(ann, { clock: { initial_s: 600, increment_s: 0 } });
  await expectInView((wide) => ["Move back", "Give up", wide ? "Leave the game" : "More"]);
  await startGame(ann, bob);
  await expectInView((wide) => ["Give up", ...(wide ? ["Send", "History"] : ["Chat", "More"])]);
  await playOpening(ann, bob);
  await bob.giveUp();
  await expectInView(() => ["Rematch", "Previous move"]);
});

// The computer is so far ahead that it declines a draw, whatever it plays.
for (const [variant, locale, fen] of [
  ["russian", "ru", "W:Wa1,c1,e1:Ba7,c7,e7,g7,b8,d8,f8,h8"],
  ["altai", "en", "W:W46,52,Y53:B1-9,Y10,11-17"],
] as const) {
  test(`a small phone shows the moves, a notice and the buttons: ${variant}`, async ({
    openBrowser,
  }) => {
    const ann = await openBrowser({ ...PHONE, locale });
    const { game: words } = ann.t;
    await openSoloGame(ann, { variant, fen, clock: { initial_s: 3600, increment_s: 0 } });
    for (let move = 0; move < 2; move++) await moveAndWait(ann);

    async function expectInView(...notices: Locator[]) {
      for (const [width, height] of [
        [390, 720],
        [320, 568],
        [740, 320],
        [390, 844],
      ] as const) {
        await ann.page.setViewportSize({ width, height });
        const buttons = [words.giveUp, words.more, ann.t.moves.previous].map((it) =>
          ann.button(it),
        );
        for (const part of [ann.board, ann.status, ann.moves.last(), ...notices, ...buttons]) {
          await expect(part, `at ${width}x${height}`).toBeInViewport({ ratio: 0.95 });
        }
      }
    }

    await expectInView();
    await ann.button(words.offerDraw).click();
    const declined = ann.page.getByText(words.drawDeclined);
    await expect(declined).toBeVisible();
    await expectInView(declined);
    await ann.button(words.offerDraw).click();
    await expectInView(ann.alert);
  });
}
