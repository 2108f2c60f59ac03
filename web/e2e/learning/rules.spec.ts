import type { Page, Variant } from "../../client/api/types";
import { RULEBOOKS } from "../../client/rules/passages/rulebooks";
import { proveFigures } from "../support/figures";
import { expect, test } from "../support/fixtures";

test("the server agrees with every diagram of every variant", async ({ ann, bob }) => {
  const { token } = await bob.signUp("Arbiter");
  await ann.page.goto("/rules/russian");
  for (const [id, { name }] of Object.entries(ann.t.variants)) {
    if (!(id in RULEBOOKS)) continue;
    await ann.page.locator(`main nav a[href="/rules/${id}"]`).click();
    await expect(ann.heading(name)).toBeVisible();
    expect(await proveFigures(ann, bob, token, id), id).toBeGreaterThanOrEqual(7);
  }
  expect(Object.keys(ann.t.variants)).toEqual(expect.arrayContaining(Object.keys(RULEBOOKS)));
});

test("learning starts at the rules, which a screen reader gets in its own language", async ({
  openBrowser,
}) => {
  const ann = await openBrowser({ locale: "ru" });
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
