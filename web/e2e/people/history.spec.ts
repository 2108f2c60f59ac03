import type { Locator } from "@playwright/test";
import { readFile } from "node:fs/promises";
import type { Game } from "../../client/api/types";
import { playBlunder } from "../support/analysis";
import { expect, test } from "../support/fixtures";
import { awaitRating, recordGame } from "../support/games";

async function downloaded(link: Locator): Promise<string> {
  const [download] = await Promise.all([link.page().waitForEvent("download"), link.click()]);
  return readFile(await download.path(), "utf8");
}

test("history tells results apart by colour and word, filters them, and goes back page by page", async ({
  ann,
  bob,
}) => {
  for (let round = 0; round < 7; round++) {
    for (const result of ["win", "loss", "draw"] as const) await recordGame(ann, bob, result);
  }
  const results = ann.page.locator(".history-row__result");
  await ann.page.goto("/history");
  await expect(results).toHaveCount(20);
  const colours = { Win: "rgb(245, 205, 71)", Loss: "rgb(191, 52, 37)", Draw: "rgb(45, 102, 184)" };
  for (const [word, colour] of Object.entries(colours)) {
    await expect(results.filter({ hasText: word }).first()).toHaveCSS("background-color", colour);
  }
  await ann.button("Show older games").click();
  await expect(results).toHaveCount(21);
  await expect(ann.button("Show older games")).toBeHidden();

  await ann.choose("Losses");
  await expect(results).toHaveText(Array<string>(7).fill("Loss"));
  await ann.page.getByLabel("Variant").selectOption("turkish");
  await expect(ann.heading("No such games")).toBeVisible();
  await ann.button("Show all games").click();
  await expect(results).toHaveCount(20);
});

test("a game has its date, opponent, rank and points, and can be starred, saved and replayed", async ({
  ann,
  bob,
}) => {
  await ann.signUp("Past Polina");
  await bob.signUp("Бывший Борис");
  await recordGame(ann, bob, "draw", { variant: "czech" });
  await recordGame(ann, bob, "win", { variant: "czech" });
  const win = ann.link(
    /^Win Бывший Борис #2 in the ranking Czech.* 2 moves \d+ \w+ \d{4}.* \+20 rating points$/,
  );
  await awaitRating(ann, "Past Polina", "czech", 1);
  await ann.page.goto("/history");
  await expect(win).toBeVisible();

  const row = ann.page.getByRole("listitem").filter({ has: win });
  const star = row.getByRole("button", { name: "Favourite" });
  await star.click();
  await expect(star).toHaveAttribute("aria-pressed", "true");
  await ann.page.reload();
  await expect(star.locator("svg")).toHaveCSS("fill", "rgb(245, 184, 28)");
  await ann.button("Favourites").click();
  await expect(ann.page.locator(".history-row__result")).toHaveText(["Win"]);
  await star.click();
  await expect(star).toHaveAttribute("aria-pressed", "false");

  const games = (pdn: string) => pdn.match(/\[White "Past Polina"\]/g)?.length;
  expect(games(await downloaded(row.getByRole("link", { name: "Download this game" })))).toBe(1);
  expect(games(await downloaded(ann.link("Download all as PDN")))).toBe(2);

  await win.click();
  await expect(ann.moves).toHaveCount(3);
  await ann.moves.first().click();
  await expect(ann.square("d4")).toHaveAccessibleName("d4, white man");
});

test("a game at one screen says which side won, and is nobody's win or loss", async ({ ann }) => {
  await playBlunder(ann);
  await ann.page.goto("/history");
  await expect(ann.page.locator(".history-row__result")).toHaveText(["White won"]);
  await ann.choose("Wins");
  await expect(ann.heading("No such games")).toBeVisible();
});

test("whoever gives up a game for three is told so, and history counts its rows", async ({
  ann,
}) => {
  const { id } = await ann.post<Game>("/games", { variant: "trio", one_screen: true });
  const read = () => ann.call<Game>("GET", `/games/${id}`);
  for (const plies of [6, 8]) {
    for (let ply = 0; ply < plies; ply++) {
      const { revision, legal } = await read();
      await ann.post(`/games/${id}/moves`, { revision, path: legal[0]?.path });
    }
    await ann.post(`/games/${id}/resign`);
  }
  await ann.page.goto(`/game/${id}`);
  await expect(ann.status).toContainText("White gave up. Red gave up. Only Black is left.");
  await expect(ann.page.locator(".moves__list li")).toHaveCount(6);
  await ann.go("/history");
  await expect(ann.link(/^Black won .* 6 moves/)).toBeVisible();
});
