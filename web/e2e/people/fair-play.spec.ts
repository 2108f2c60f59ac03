import type { Game } from "../../client/api/types";
import { expect, test } from "../support/fixtures";
import { openCase } from "../support/moderation";
import { recordGame } from "../support/games";

test("a case leads to the evidence, a mark, a refund and an appeal", async ({
  ann,
  bob,
  openBrowser,
  server,
}) => {
  const warden = await openBrowser();
  await Promise.all([ann.signUp("Anna"), bob.signUp("Boris"), warden.signUp("Warden")]);
  await server.admin("role", "Warden", "moderator");
  await recordGame(ann, bob, "loss", { rated: true });
  await warden.page.goto("/moderation");
  await expect(warden.heading("No open reports")).toBeVisible();
  await openCase(warden, ann, bob);

  await warden.link("Cases").click();
  await expect(warden.page.getByText("Gives games to one opponent")).toBeVisible();
  await warden.link("See the evidence").click();
  await expect(warden.page.getByText("Figures alone prove nothing")).toBeVisible();
  await expect(warden.page.locator(".row")).toContainText(/Anna.*5 of 6/);
  await expect(warden.link(/^Loss · Anna.*Given up/)).toHaveCount(5);
  await warden.button("Mark as a cheat").click();
  await warden.answer("Mark as a cheat");
  await expect(warden.button("Remove the mark")).toBeVisible();

  await ann.page.goto("/");
  await ann.button(/^Notifications/).click();
  await ann.link(/^Fair play You have been given back/).click();
  await expect(ann.page).toHaveURL("/player/Anna");

  await bob.page.goto("/");
  await bob.button(/^Notifications/).click();
  await bob.link(/^Fair play A moderator has marked/).click();
  await bob.field("Why is the mark wrong?").fill("My cat resigned them.");
  await bob.button("Send the appeal").click();
  await expect(bob.page.getByText("Your appeal has been sent")).toBeVisible();

  await warden.pickFromMenu("Moderation");
  await expect(warden.page.getByRole("listitem")).toContainText(/Boris.*Appeal.*My cat/);
  await warden.button("Uphold the appeal").click();
  await expect(bob.page.getByText("Your account is not marked")).toBeVisible();
  await warden.link("Record").click();
  await expect(warden.page.getByRole("listitem")).toHaveText([/Mark removed/, /Marked as a cheat/]);
});

test("a player who keeps leaving games is told why pairing waits", async ({ ann, bob }) => {
  const terms = { variant: "russian", lobby: true, clock: { initial_s: 180, increment_s: 2 } };
  for (let left = 0; left < 3; left++) {
    const { id } = await bob.post<{ id: string }>("/challenges", terms);
    const game = await ann.post<Game>(`/challenges/${id}/accept`);
    await ann.post(`/games/${game.id}/resign`);
  }
  await ann.page.goto("/lobby");
  await ann.button("3+2 Blitz").click();
  await expect(ann.page.getByText("You have left several games lately")).toBeVisible();
});
