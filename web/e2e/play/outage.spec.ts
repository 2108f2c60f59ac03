import { expect, test } from "../support/fixtures";
import { moveAndWait, openSoloGame, playOpening, startGame } from "../support/games";

test("play goes on after the server is killed, with a move made while it was down", async ({
  ann,
  bob,
  server,
}) => {
  await startGame(ann, bob, { clock: { initial_s: 300, increment_s: 0 } });
  await playOpening(ann, bob);

  await server.kill();
  await expect(ann.page.getByRole("alert")).toHaveText(/Connection lost/);
  await bob.click("g7", "e5");
  await expect(bob.status).toContainText("as soon as the connection is back");

  await server.start();
  await expect(ann.moves).toHaveText(["c3-d4", "f6-e5", "d4:f6", "g7:e5"]);
  await expect(ann.page.getByRole("alert")).toBeHidden();
  await ann.click("g3", "h4");
  await expect(bob.moves).toHaveCount(5);
});

test("the computer plays on after the server is killed", async ({ ann, server }) => {
  await openSoloGame(ann);
  const { legal } = await moveAndWait(ann);
  await server.kill();
  await ann.click(...(legal[0]?.path ?? []));
  await expect(ann.status).toContainText("as soon as the connection is back");
  await server.start();
  await expect(ann.moves).toHaveCount(4);
});

test("a player who was offline catches up on moves and chat", async ({ ann, bob }) => {
  await startGame(ann, bob);
  await bob.page.context().setOffline(true);
  await expect(bob.page.getByRole("alert")).toHaveText(/Connection lost/);
  await ann.click("c3", "d4");
  await ann.say("Are you there?");

  await bob.page.context().setOffline(false);
  await expect(bob.moves).toHaveText(["c3-d4"]);
  await expect(bob.page.getByRole("log", { name: "Chat" })).toContainText("Are you there?");
});

test("a reload returns a guest to the same seat", async ({ ann, bob }) => {
  await startGame(ann, bob);
  await playOpening(ann, bob);
  await bob.page.reload();
  await bob.click("g7", "e5");
  await expect(ann.moves).toHaveCount(4);
});

test("an address that leads nowhere says so", async ({ ann }) => {
  for (const address of ["/game/missing", "/challenge/missing", "/player/missing", "/elsewhere"]) {
    await ann.page.goto(address);
    await expect(ann.heading("Nothing here")).toBeVisible();
  }
});
