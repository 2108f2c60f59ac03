import { playOpening, seat } from "./rig/games";
import { expect, test } from "./rig/test";
import { tour } from "./rig/tour";

tour("the game's screens", "Belov", async ({ ann, bob, t, name, phone, inspect }) => {
  await ann.signUp(name);
  await bob.signUp(`${name} II`);
  await seat(bob, ann, { rated: true, clock: { initial_s: 600, increment_s: 5 } });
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
  await ann.button(t.game.giveUp).click();
  await inspect("give-up");
  await ann.button(t.game.keepPlaying).click();
  await bob.giveUp();
  await expect(ann.status).toContainText(t.outcome.won);
  await inspect("result");
});

test("the whole board and every control are in view at any window size", async ({ ann, bob }) => {
  await seat(ann, bob);
  const sizes = [
    [320, 568],
    [390, 664],
    [844, 390],
    [768, 1024],
    [1024, 768],
    [1200, 700],
  ] as const;
  for (const [width, height] of sizes) {
    await ann.page.setViewportSize({ width, height });
    const chat = width < 1200 ? ann.button("Chat") : ann.button("Send");
    for (const part of [ann.board, ann.status, ann.button("Give up"), chat]) {
      await expect(part, `at ${width}x${height}`).toBeInViewport({ ratio: 0.99 });
    }
  }
});
