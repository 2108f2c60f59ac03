import type { Game, Move, Page, Refusal, Variant } from "../client/api/types";
import type { Figure } from "../client/description/figure";
import { RULEBOOKS } from "../client/description/rules/rulebooks";
import { expect, test } from "./rig/test";
import type { Visitor } from "./rig/visitor";

const written = ({ path, captures, crowns }: Move) =>
  `${path.join("-")} takes ${[...captures].sort().join()}${crowns ? " and crowns" : ""}`;

/** Sets a diagram's position up on the server, and checks all that the diagram claims. */
async function prove(player: Visitor, token: string, variant: string, figure: Figure) {
  const { fen, legal, partial, refused, winner, drawIn } = figure;
  const where = `${variant} ${fen}`;
  const setUp = () =>
    player.post<Game>("/games", { variant, fen, one_screen: true, draw_rules: "house" });
  const game = await setUp();

  const [drawn, listed] = [legal.map(written).sort(), game.legal.map(written).sort()];
  expect.soft(listed, where).toEqual(partial ? expect.arrayContaining(drawn) : drawn);
  if (drawIn) expect.soft(game.nearest_draw?.plies, where).toBe(2 * drawIn);
  if (refused) {
    const answer = await player.page.request.post(`/api/v1/games/${game.id}/moves`, {
      headers: { Authorization: `Bearer ${token}` },
      data: { revision: 0, path: refused.path },
    });
    expect.soft(((await answer.json()) as Refusal).code, where).toBe(refused.code);
  }
  for (const { path } of winner ? legal : []) {
    const { id } = await setUp();
    const { outcome } = await player.post<Game>(`/games/${id}/moves`, { revision: 0, path });
    expect.soft(outcome?.winner, where).toBe(winner);
  }
}

test("the server agrees with every diagram of every variant", async ({ ann, bob }) => {
  const { token } = await bob.signUp("Arbiter");
  await ann.page.goto("/rules/russian");
  for (const [id, { name }] of Object.entries(ann.t.variants)) {
    if (!(id in RULEBOOKS)) continue;
    await ann.page.locator(`main nav a[href="/rules/${id}"]`).click();
    await expect(ann.heading(name)).toBeVisible();
    const figures = await ann.page
      .locator("[data-figure]")
      .evaluateAll((all) => all.map((each) => JSON.parse(each.dataset.figure ?? "") as Figure));
    expect(figures.length, id).toBeGreaterThanOrEqual(7);
    await Promise.all(figures.map((figure) => prove(bob, token, id, figure)));
  }
  expect(Object.keys(ann.t.variants)).toEqual(expect.arrayContaining(Object.keys(RULEBOOKS)));
});

test("learning starts at the rules, which a screen reader gets in its own language", async ({
  arrive,
}) => {
  const ann = await arrive({ locale: "ru" });
  await ann.page.goto("/rules/english");
  await expect(ann.heading("Английские шашки")).toBeVisible();
  await expect(ann.page.getByText("по 12 шашек. Начинают чёрные")).toBeVisible();
  const step = ann.page.getByRole("figure", { name: /^Простая ходит/ }).getByRole("img");
  await expect(step).toHaveAccessibleName(
    "белая простая на 18, чёрная простая на 1. Можно: 18–14, 18–15. Нельзя: 18–22.",
  );
});

test("a variant that is newer than the client gets a page from its description", async ({
  ann,
}) => {
  await ann.page.route("**/api/v1/variants", async (route) => {
    const { items } = (await (await route.fetch()).json()) as Page<Variant>;
    const newer = { ...items[0], id: "newer", name: "Newer", summary: "Men may sing." };
    await route.fulfill({ json: { items: [...items, newer], next: null } });
  });
  await ann.page.goto("/rules/newer");
  await expect(ann.heading("Newer")).toBeVisible();
  await expect(ann.page.getByText("Men may sing.")).toBeVisible();
  await expect(ann.page.getByText("32 dark squares. Each side has 12 pieces.")).toBeVisible();
  await expect(ann.heading("How to play")).toBeVisible();
});
