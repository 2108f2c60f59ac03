import type { Challenge, Game } from "../../client/api/types";
import { expect, test } from "../support/fixtures";

test("the watch screen waits for a game, stays with it to its end, and goes on to the next", async ({
  ann,
  bob,
  openBrowser,
}) => {
  async function start(side: string): Promise<string> {
    const clock = { initial_s: 600, increment_s: 0 };
    const { id } = await ann.post<Challenge>("/challenges", { variant: "russian", side, clock });
    return `/games/${(await bob.post<Game>(`/challenges/${id}/accept`)).id}`;
  }
  await ann.signUp("Famous Fedor");
  await bob.signUp("Noted Nadia");
  const fan = await openBrowser();
  await fan.page.clock.install();
  await fan.page.goto("/lobby");
  await fan.link("Best game").click();
  await expect(fan.heading("No game is on just now")).toBeVisible();

  const first = await start("white");
  await ann.post(`${first}/moves`, { revision: 0, path: ["c3", "d4"] });
  await bob.post(`${first}/moves`, { revision: 1, path: ["f6", "e5"] });
  await expect(fan.moves).toHaveText(["c3-d4", "f6-e5"]);
  await ann.page.goto("/watch");
  await expect(ann.heading("The best game is yours")).toBeVisible();

  const second = await start("black");
  await bob.post(`${second}/moves`, { revision: 0, path: ["a3", "b4"] });
  await ann.post(`${second}/moves`, { revision: 1, path: ["h6", "g5"] });
  await ann.post(`${first}/moves`, { revision: 2, path: ["d4", "f6"] });
  await expect(fan.moves).toHaveCount(3);
  await bob.post(`${first}/resign`);
  await expect(fan.status).toContainText("White won");
  await expect(fan.link("Stay with this one")).toBeVisible();
  await fan.page.clock.fastForward(8000);
  await expect(fan.moves).toHaveText(["a3-b4", "h6-g5"]);
  await expect(fan.page).toHaveURL("/watch");

  await bob.post(`${second}/resign`);
  await fan.button("Next game").click();
  await fan.link("See the last game").click();
  await expect(fan.page).toHaveURL(second.replace("/games/", "/game/"));
});
