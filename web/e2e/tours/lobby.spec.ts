import type { Challenge } from "../../client/api/types";
import { invitationText } from "../../client/challenge/invitationText";
import { expect } from "../support/fixtures";
import { awaitRating, recordGame } from "../support/games";
import { tour } from "../support/tour";

tour("the ways into a game", "Sokolov", async ({ ann, bob, t, name, inspect, visit }) => {
  await ann.register(name);
  await inspect("home");
  await ann.button(t.home.computerOptions).click();
  await inspect("computer");
  await ann.button(t.actions.close).click();
  await ann.button(t.home.friend).click();
  await inspect("friend");
  await ann.button(t.terms.createLink).click();
  await expect(ann.heading(t.challenge.waiting)).toBeVisible();
  await inspect("waiting");

  await bob.signUp(`${name} II`);
  const offer = await bob.post<Challenge>("/challenges", { variant: "international", to: name });
  await expect(ann.button(t.challenge.accept)).toBeVisible();
  await inspect("invitation");
  await visit(`/challenge/${offer.id}`, invitationText(offer, t), "accepting");

  await ann.post("/games", { variant: "turkish", side: "white", computer: { level: 2 } });
  const clock = { initial_s: 300, increment_s: 3 };
  await bob.post("/challenges", { variant: "english", clock, lobby: true });
  await bob.post("/challenges", {
    variant: "russian",
    days_per_move: 7,
    lobby: true,
    side: "white",
    odds: { side: "white", pieces: 1 },
  });
  await ann.page.goto("/lobby");
  await ann.button(t.actions.close).click();
  await ann.button(/^1\+1/).click();
  await expect(ann.page.getByText(t.lobby.searching)).toBeVisible();
  await expect(ann.heading(t.lobby.ownGames)).toBeVisible();
  await inspect("lobby");
  await ann.button(/^1\+1/).click();
  await ann.button(t.lobby.create).click();
  await inspect("lobby-challenge");
  await ann.page.keyboard.press("Escape");

  await visit("/position/russian", t.position.title, "position");
});

tour("the records and the rules", "Volkov", async ({ ann, bob, t, name, inspect, visit }) => {
  await ann.signUp(name);
  await visit("/history", t.history.empty, "history-empty");
  await visit("/leaderboard/canadian", t.leaderboard.empty, "leaderboard-empty");

  const rival = `${name} II`;
  const clock = { initial_s: 180, increment_s: 2 };
  await bob.signUp(rival);
  await bob.call("PATCH", "/me/profile", {
    city: "Minsk",
    country: "BY",
    about: "Blitz, most evenings.",
  });
  for (const result of ["loss", "win", "loss", "loss", "draw"] as const)
    await recordGame(ann, bob, result, result === "win" ? { days_per_move: 3 } : { clock });
  await awaitRating(ann, rival, "russian", 4);
  await ann.page.goto("/history");
  await ann.button(t.history.favourite).first().click();
  await inspect("history");
  await ann.go("/leaderboard/russian");
  await expect(ann.link(rival)).toBeVisible();
  await inspect("leaderboard");
  await visit(`/player/${rival}`, t.profile.latest, "profile");

  await visit("/rules/russian", t.variants.russian.name, "rules");
  await ann.go("/developers#play_move");
  await expect(ann.page.locator("#play_move pre")).toBeVisible();
  await inspect("developers");
});
