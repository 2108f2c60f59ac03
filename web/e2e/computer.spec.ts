import { readFile } from "node:fs/promises";
import type { Page, Variant } from "../client/api/types";
import { expect, test } from "./rig/test";

test("a guest plays the computer to the end, saves the game and plays again", async ({ ann }) => {
  test.slow();
  await ann.page.goto("/");
  await ann.button("Change level, side and clock").click();
  await ann.choose("2");
  await ann.button("Start the game").click();
  await expect(ann.page.getByText("Computer, level 2", { exact: true })).toBeVisible();

  let game = await ann.game();
  while (!game.outcome) {
    const plies = game.moves.length;
    await expect(ann.moves).toHaveCount(plies);
    await ann.click(...(game.legal[0]?.path ?? []));
    await expect
      .poll(
        async () => {
          game = await ann.game();
          return Boolean(game.outcome) || game.moves.length === plies + 2;
        },
        { intervals: [50] },
      )
      .toBe(true);
  }
  const { winner } = game.outcome;
  await expect(ann.status).toContainText(
    winner ? `You ${winner === "white" ? "won" : "lost"}` : "Draw",
  );
  await expect(ann.moves).toHaveCount(game.moves.length);

  const download = ann.page.waitForEvent("download");
  await ann.link("Download PDN").click();
  const pdn = await readFile(await (await download).path(), "utf8");
  expect(pdn).toContain(game.moves[0]?.path.join("-"));

  await ann.button("Play again").click();
  await expect(ann.page.getByText("Black · you")).toBeVisible();
  expect((await ann.game()).id).not.toBe(game.id);
});

test("the computer opens when the player takes Black, and the terms are remembered", async ({
  ann,
}) => {
  await ann.page.goto("/");
  await ann.button("Change level, side and clock").click();
  await ann.choose("Black");
  await ann.choose("3+2");
  await ann.button("Start the game").click();
  await expect(ann.moves).toHaveCount(1);
  await expect(ann.page.getByRole("timer", { name: "Black’s clock" })).toHaveText("3:00");

  const address = ann.page.url();
  await ann.page.goto("/");
  await expect(ann.button(/^Play the computer/)).toContainText("Level 3 · Black · 3+2");
  await ann.link(/^Return to your game/).click();
  await expect(ann.page).toHaveURL(address);
});

test("the computer answers an offer of a draw", async ({ ann }) => {
  await ann.page.goto("/");
  await ann.button(/^Play the computer/).click();
  await ann.button("Offer a draw").click();
  await expect(ann.page.getByText("Your offer of a draw was declined.")).toBeVisible();
  await ann.giveUp();
  await expect(ann.status).toContainText("Game called off");
});

test("a move can be made in every variant", async ({ ann }) => {
  test.slow();
  const answer = await ann.page.request.get("/api/v1/variants");
  const variants = ((await answer.json()) as Page<Variant>).items;
  expect(variants.length).toBeGreaterThanOrEqual(19);

  await ann.page.goto("/");
  for (const { id, name, board } of variants) {
    await test.step(name, async () => {
      await ann.page.locator(`a[href="/play/${id}"]`).click();
      await expect(ann.page.getByRole("heading", { level: 1 })).toHaveText(name);
      await ann.button(/^Play the computer/).click();
      await ann.awaitTurn();
      await expect(ann.board.getByRole("gridcell")).toHaveCount(
        board.cells.filter((cell) => cell.name).length,
      );

      const { variant, legal, moves } = await ann.game();
      expect(variant).toBe(id);
      const path = legal[0]?.path ?? [];
      await ann.click(...path);
      await expect.poll(async () => (await ann.game()).moves[moves.length]?.path).toEqual(path);
      await ann.link("Play").click();
    });
  }
});
