import type { Challenge } from "../../client/api/types";
import { expect } from "../support/fixtures";
import { recordGame } from "../support/games";
import { tour } from "../support/tour";

tour(
  "friends and notifications",
  "Orlov",
  async ({ ann, bob, openBrowser, t, name, visit, inspect }) => {
    await visit("/friends", t.shell.friends, "friends-guest");
    await ann.register(name);
    await visit("/friends", t.friends.empty, "friends-empty");

    const [rival, asker, asked] = [await openBrowser(), await openBrowser(), await openBrowser()];
    await Promise.all([
      bob.signUp("Marta"),
      rival.signUp("Bartholomeus van der Meulen-Wiersma"),
      asker.signUp("Marius"),
      asked.signUp("Margot"),
    ]);
    for (const each of [bob, rival, asker]) await each.call("PUT", `/me/friends/${name}`);
    for (const other of ["Marta", "Bartholomeus van der Meulen-Wiersma", "Margot"]) {
      await ann.call("PUT", `/me/friends/${other}`);
    }
    for (const result of ["win", "win", "loss"] as const) await recordGame(ann, bob, result);
    const { id } = await rival.post<Challenge>("/challenges", { variant: "russian" });
    await asker.post(`/challenges/${id}/accept`);
    await rival.post(`/me/conversations/${name}`, { text: "Come and watch!" });
    await bob.page.goto("/");

    await expect(ann.link(t.friends.watch("Bartholomeus van der Meulen-Wiersma"))).toBeVisible();
    await ann.button(t.friends.more("Marta")).click();
    await expect(ann.page.getByRole("group", { name: t.friends.score.title })).toBeVisible();
    await inspect("friends");
    await ann.field(t.friends.search.label).fill("Mar");
    await expect(ann.page.getByText(t.friends.search.found(3))).toBeVisible();
    await inspect("friends-search");
    await visit("/player/Marta", "Marta", "profile-friend");
    await ann.button(t.shell.newNotifications(1)).click();
    await expect(ann.dialog.getByRole("listitem")).toHaveCount(2);
    await inspect("notifications");
    await ann.dialog.getByRole("link", { name: t.settings.title }).click();
    await expect(ann.page.getByText(t.notifications.settings.note)).toBeVisible();
    await inspect("notification-settings");
  },
);
