import { signUpAsBot, startBotGame } from "../support/bots";
import { expect } from "../support/fixtures";
import { tour } from "../support/tour";

tour("the bots and the best game", "Orlov", async ({ ann, bob, t, name, inspect, visit }) => {
  await ann.signUp(name);
  await signUpAsBot(bob, `${name} II`);
  await visit("/watch", t.watch.empty, "watch-empty");
  await visit("/bots/russian", t.bots.declared, "bots");
  await visit("/player/Vulpa[bot]", `Vulpa ${t.bot.badge}`, "house-bot");
  await ann.button(t.bots.chooseTerms(t.bot.named("Vulpa"))).click();
  await ann.choose(t.terms.custom.name);
  await ann.dialog.getByText(t.terms.more).click();
  await ann.choose(t.terms.odds.givers.opponent);
  await inspect("bot-terms");
  await ann.page.keyboard.press("Escape");

  const game = await startBotGame(bob);
  await ann.go("/watch");
  await expect(ann.board).toBeVisible();
  await inspect("watch");
  await bob.post(`/games/${game}/resign`);
  await expect(ann.button(t.watch.next)).toBeVisible();
  await inspect("watch-over");
});
