import type { Challenge } from "../client/api/types";
import { record } from "./rig/games";
import { expect } from "./rig/test";
import { tour } from "./rig/tour";

tour("the lobby's screens", "Sokolov", async ({ ann, bob, t, name, inspect, visit }) => {
  await visit("/history", t.history.empty, "history-empty");
  await ann.register(name);
  await inspect("home");
  await ann.button(t.home.computerOptions).click();
  await inspect("computer");
  await ann.button(t.actions.close).click();
  await ann.button(new RegExp(`^${t.home.friend}`)).click();
  await inspect("friend");
  await ann.button(t.terms.createLink).click();
  await expect(ann.heading(t.challenge.waiting)).toBeVisible();
  await inspect("waiting");

  await bob.signUp(`${name} II`);
  const offer = await bob.post<Challenge>("/challenges", { variant: "international", to: name });
  await expect(ann.button(t.challenge.accept)).toBeVisible();
  await inspect("invitation");
  await visit(`/challenge/${offer.id}`, t.challenge.from(offer), "accepting");
  await ann.button(t.actions.decline).click();
  await expect(ann.button(t.actions.decline)).toBeHidden();

  await record(ann, bob, "win");
  await visit("/history", t.history.title, "history");
  await visit(`/player/${name}`, name, "profile");
});
