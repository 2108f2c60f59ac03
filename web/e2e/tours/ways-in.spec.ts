import { PASSWORD } from "../support/browserUser";
import { expect } from "../support/fixtures";
import { openSoloGame } from "../support/games";
import { startMailServer } from "../support/mail";
import { openCase } from "../support/moderation";
import { consentAddress } from "../support/oauth";
import { PROVIDER_NAME, startProvider } from "../support/provider";
import { tour } from "../support/tour";

tour("the ways in and the staff's screens", "Sokolov", async (stops) => {
  const { ann, bob, openBrowser, server, t, name, visit, inspect } = stops;
  // The screens offer a provider and email, and the tour uses neither.
  const [provider, mail] = [await startProvider(server.url), await startMailServer()];
  provider.close();
  mail.close();
  await server.restart("--public-url", server.url, ...provider.flags, ...mail.flags);
  await ann.go("/sign-in");
  await expect(ann.button(t.signIn.withProvider(PROVIDER_NAME))).toBeVisible();
  await inspect("sign-in-with-provider");
  await visit("/recover#ticket", t.account.recover, "recover-by-link");
  await visit("/forgot-password", t.account.forgot, "forgot-password");
  await visit("/email#ticket", t.signIn.confirmEmail, "confirm-email");

  const loser = await openBrowser();
  await Promise.all([ann.signUp(name), bob.signUp("Boris"), loser.signUp("Gleb")]);
  await server.admin("role", name, "administrator");
  await ann.page.goto(consentAddress("test.damka.trainer:/back", "play chat profile study"));
  await expect(ann.button(t.signIn.consent.allow)).toBeVisible();
  await inspect("consent");

  await ann.go("/account");
  await ann.button(t.personal.ways.addEmail).scrollIntoViewIfNeeded();
  await inspect("ways-in");
  await ann.button(t.personal.ways.setUp).click();
  await ann.field(t.account.password).fill(PASSWORD);
  await ann.answer(t.personal.ways.setUp);
  await expect(ann.field(t.personal.ways.secret)).toBeVisible();
  await inspect("second-factor");
  await ann.answer(t.actions.close);

  await openCase(ann, bob, loser);
  await ann.call("PATCH", "/admin/appointments/Boris", { title: "GMI" });
  await ann.pickFromMenu(t.shell.moderation);
  await ann.link(t.moderation.cases).click();
  await expect(ann.link(t.moderation.evidence.open)).toBeVisible();
  await inspect("cases");
  await visit("/moderation/players/Gleb", t.moderation.evidence.games, "evidence");

  const announcement = "The club’s championship begins on Saturday at noon. Enter by Friday!";
  await ann.call("PATCH", "/admin/site", { announcement });
  await visit("/admin", t.admin.health, "admin");
  await openSoloGame(ann);
  await expect(ann.page.getByText(announcement)).toBeVisible();
  await inspect("announcement-in-game");

  await server.admin("role", "Boris", "moderator");
  await server.admin("role", name, "player");
  await bob.post("/moderation/actions", { action: "mark_cheat", user: name });
  await visit("/fair-play", t.moderation.appeal.marked, "appeal");
});
