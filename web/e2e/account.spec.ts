import { readFile } from "node:fs/promises";
import { playOpening, record, seat } from "./rig/games";
import { expect, test } from "./rig/test";
import { Visitor } from "./rig/visitor";

test("a rated result reaches both histories and the profile", async ({ ann, bob }) => {
  await ann.register("Anna");
  await bob.register("Борис");
  await ann.button(/^Play a friend/).click();
  await ann.choose("White");
  await ann.page.getByLabel(/^Invite a player/).fill("Борис");
  await ann.button("Send the invitation").click();
  await bob.button("Accept and play").click();
  await playOpening(ann, bob);
  await bob.giveUp();
  await expect(ann.status).toContainText("You won");

  // The points follow the result by a moment.
  await expect(async () => {
    await ann.page.goto("/history");
    await expect(ann.link(/^Win Борис .*Rated.*\+\d+ rating points/)).toBeVisible({
      timeout: 2000,
    });
  }).toPass({ timeout: 15_000 });
  await bob.link("History").click();
  await expect(bob.link(/^Loss Anna .*−\d+ rating points/)).toBeVisible();

  const download = ann.page.waitForEvent("download");
  await ann.link("Download all as PDN").click();
  expect(await readFile(await (await download).path(), "utf8")).toContain("c3-d4");

  await ann.link(/^Win/).click();
  await expect(ann.moves).toHaveCount(3);
  await ann.link("Борис").click();
  await expect(ann.page.getByRole("row", { name: /^Russian.* \d+ 1 #\d+$/ })).toBeVisible();
});

test("a guest's games follow into the account, through signing out and in", async ({
  ann,
  bob,
}) => {
  await seat(ann, bob);
  await playOpening(ann, bob);
  await ann.giveUp();
  await expect(ann.status).toContainText("You lost");
  await ann.register("Vera");

  await ann.link("Profile of Vera").click();
  await ann.button("Sign out").click();
  await expect(ann.link("Sign in")).toBeVisible();
  await ann.page.goto("/history");
  await expect(ann.heading("No finished games yet")).toBeVisible();

  await ann.link("Sign in").click();
  await ann.submitCredentials("Vera", "not the password");
  await expect(ann.page.getByRole("alert")).toContainText("password");
  await ann.submitCredentials("Vera");
  await expect(ann.link(/^Loss/)).toBeVisible();
});

test("history tells results apart by colour and word, and goes back page by page", async ({
  ann,
  bob,
}) => {
  for (let round = 0; round < 7; round++) {
    for (const result of ["win", "loss", "draw"] as const) await record(ann, bob, result);
  }
  await ann.page.goto("/history");
  const results = ann.page.locator(".past__result");
  await expect(results).toHaveCount(20);
  const colours = { Win: "rgb(245, 205, 71)", Loss: "rgb(191, 52, 37)", Draw: "rgb(45, 102, 184)" };
  for (const [word, colour] of Object.entries(colours)) {
    await expect(results.filter({ hasText: word }).first()).toHaveCSS("background-color", colour);
  }
  await ann.button("Show older games").click();
  await expect(results).toHaveCount(21);
  await expect(ann.button("Show older games")).toBeHidden();
});

test("a name that is taken is refused in a sentence", async ({ ann, bob }) => {
  await ann.register("Gleb");
  await bob.page.goto("/register");
  await bob.submitCredentials("Gleb");
  await expect(bob.page.getByRole("alert")).toContainText("taken");
});

test("tabs opened together are one user, and follow each other's signing in", async ({ ann }) => {
  const second = new Visitor(await ann.page.context().newPage());
  let guests = 0;
  ann.page
    .context()
    .on("request", (request) => (guests += Number(request.url().endsWith("/guests"))));
  await Promise.all([ann.page.goto("/"), second.page.goto("/")]);
  await expect(ann.link("Sign in")).toBeVisible();
  await expect(second.link("Sign in")).toBeVisible();
  expect(guests).toBe(1);

  await ann.register("Dina");
  await expect(second.link("Profile of Dina")).toBeVisible();
});
