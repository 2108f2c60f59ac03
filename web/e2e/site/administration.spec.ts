import { expect, test } from "../support/fixtures";
import { openSoloGame, recordGame } from "../support/games";

test("an administrator gives a title, announces, and stops new games", async ({
  ann,
  bob,
  server,
}) => {
  const notices = bob.page.getByRole("complementary", { name: "Announcements" });
  await Promise.all([ann.signUp("Anna"), bob.signUp("Boris")]);
  await recordGame(ann, bob, "win");
  await ann.page.goto("/admin");
  await expect(ann.heading("For administrators only")).toBeVisible();
  await server.admin("role", "Anna", "administrator");
  await openSoloGame(bob);
  const board = await bob.board.boundingBox();

  await ann.page.goto("/");
  await ann.pickFromMenu("Administration");
  const days = ann.page.getByRole("list", { name: "Games a day" }).getByRole("listitem");
  await expect(days).toHaveCount(30);
  expect.soft(await days.last().textContent(), "today").toMatch(/ 20\d\d · /);
  await expect(days.filter({ hasText: "· 1 game" })).toHaveCount(1);
  await expect(ann.page.getByRole("listitem").filter({ hasText: "gateway" })).toContainText(
    "Working",
  );
  expect.soft(await ann.page.getByText("No answer").count(), "services that are away").toBe(0);

  await ann.button("Give a role or title").click();
  await ann.field("Player’s name").fill("Boris");
  await ann.field("Title").fill("gmi");
  await ann.answer("Save");
  await expect(ann.page.getByText("GMI Boris").last()).toBeVisible();

  await ann.field("Announcement").fill("Back at <b>noon</b>");
  await ann.button("Save").click();
  await expect(ann.field("Announcements")).toContainText("Back at <b>noon</b>");
  // Others learn of it by their next heartbeat.
  await expect(notices).toContainText("Back at <b>noon</b>", { timeout: 30_000 });
  expect(await bob.board.boundingBox()).toEqual(board);
  const strip = await notices.locator(".toast").boundingBox();
  expect((strip?.y ?? 0) + (strip?.height ?? Infinity)).toBeLessThanOrEqual(board?.y ?? 0);
  await notices.getByRole("button", { name: "Close" }).click();
  await bob.page.goto("/");
  await expect(bob.link("Profile of GMI Boris")).toBeVisible();
  await expect(notices).toBeHidden();

  await ann.field("Maintenance").click();
  await expect(ann.field("Announcements")).toContainText("about to be serviced");
  let attempts = 0;
  bob.page.on("request", (request) => (attempts += Number(request.url().endsWith("/v1/games"))));
  await bob.button(/^Play the computer/).click();
  await expect(bob.alert).toContainText("about to be serviced");
  await expect(notices).toContainText("about to be serviced");
  expect(attempts).toBe(1);

  await ann.field("Maintenance").click();
  await expect(ann.field("Announcements")).not.toContainText("about to be serviced");
  await bob.button(/^Play the computer/).click();
  await expect(bob.board).toBeVisible();
  await ann.go("/moderation/record");
  await expect(ann.page.getByRole("listitem")).toHaveText([
    /Maintenance ended/,
    /Maintenance begun/,
    /Announcement changed.*noon/,
    /GMI Boris.*Title changed/,
  ]);
});
