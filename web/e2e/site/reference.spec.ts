import type { OpenApi } from "../../client/api/resources/openapi";
import { expect, test } from "../support/fixtures";

test("the API reference has every operation, finds them, and opens each by its anchor", async ({
  ann: { page },
}) => {
  const { paths } = (await (await page.request.get("/api/v1/openapi.json")).json()) as OpenApi;
  const ids = Object.values(paths).flatMap((each) => Object.values(each).map((o) => o.operationId));
  await page.goto("/developers#play_move");
  const move = page.locator("#play_move");
  await expect(move.getByText("Idempotency-Key")).toBeInViewport();
  await expect(move).toContainText("4xx, 5xx Problem");
  await expect(move.locator("pre")).toContainText('/api/v1/games/$ID/moves"');
  await expect(move.locator("pre")).toContainText('"path":["c3","d4"]');
  const anchors = await page.locator("details").evaluateAll((all) => all.map(({ id }) => id));
  expect(anchors).toEqual(expect.arrayContaining(ids));

  await page.getByRole("searchbox").fill("post tickets");
  await expect(page.locator("details")).toHaveCount(1);
  await page.getByText("Enter quick pairing.").click();
  const command = await page.locator("details pre").innerText();
  expect(command).toContain(`-d '{"variant":"russian"}'`);

  // The schema is hidden by the search, so following its link has to end the search.
  await page.getByRole("link", { name: "Challenge", exact: true }).click();
  await expect(page.locator("#schema-Challenge").getByText("creator_rating")).toBeVisible();
  await expect(page).toHaveURL(/#schema-Challenge$/);

  await page.getByRole("searchbox").fill("<b>no such thing");
  await expect(page.getByRole("heading", { name: "Nothing matches" })).toBeVisible();
});
