import { play } from "../support/analysis";
import { expect } from "../support/fixtures";
import { arrange, playByApi } from "../support/games";
import { tour } from "../support/tour";

tour(
  "the screens of correspondence",
  "Belova",
  async ({ ann, bob, t, name, phone, inspect, visit }) => {
    const words = t.slowGame;
    await ann.signUp(name);
    await bob.signUp(`${name} II`);
    const game = await arrange(ann, bob, { days_per_move: 3, rated: false });
    await playByApi(game, [ann, bob], "c3-d4", "b6-a5");
    await arrange(ann, bob, { days_per_move: 14, variant: "international" });
    await arrange(bob, ann, { days_per_move: 1, variant: "altai" });
    await bob.call("PUT", "/me/holiday", { days: 4 });

    await ann.go("/");
    await expect(ann.page.locator(".slow-game")).toHaveCount(3);
    await inspect("correspondence-home");
    await visit("/correspondence", words.title, "correspondence");

    await ann.link(new RegExp(`^${words.next}`)).click();
    await ann.click("g3", "f4");
    await expect(ann.status).toContainText(words.confirmQuestion);
    await inspect("correspondence-confirm");
    await ann.status.getByRole("button", { name: t.actions.send }).click();
    await bob.post(`${game.replace("/game/", "/games/")}/takeback`);
    await expect(ann.button(t.actions.accept)).toBeVisible();
    await inspect("correspondence-game");
    if (phone) await ann.button(t.game.more).click();
    await ann.button(words.notes).click();
    await ann.dialog.getByRole("textbox").fill("d4-c5?");
    await inspect("correspondence-notes");
    await ann.answer(t.actions.close);

    await ann.page.locator(".controls").getByRole("link", { name: words.analysis }).click();
    await play(ann, "f6-g5");
    await play(ann, "b2-c3");
    await ann.page.locator(".conditional > .button").click();
    await expect(ann.page.locator(".conditional__line")).toHaveCount(1);
    await inspect("correspondence-plan");
  },
);
