import { expect, PHONE, test } from "../support/fixtures";
import { awaitPlies, moveAndWait, openSoloGame } from "../support/games";

for (const variant of ["altai", "hexdame", "hourglass", "lakes", "diamond"]) {
  test(`a game of ${variant} is played to its end against the computer`, async ({ ann }) => {
    test.slow();
    await openSoloGame(ann, { variant, computer: { level: 7 } });
    let game = await ann.game();
    while (!game.outcome) game = await moveAndWait(ann);
    const { winner } = game.outcome;
    const result = winner ? `You ${winner === "white" ? "won" : "lost"}` : "Draw";
    await expect(ann.page.getByRole("status").filter({ hasText: result })).toBeVisible();
  });
}

test("a biy stops in mid-capture when it is chosen again", async ({ ann }) => {
  await openSoloGame(ann, { variant: "altai", fen: "W:WY42,46:BY1,21,35", one_screen: true });
  await ann.click("42", "28");
  await expect(ann.page.getByText(ann.t.game.stopOrGoOn)).toBeVisible();
  await ann.click("28");
  expect((await awaitPlies(ann, 1)).moves).toMatchObject([
    { path: ["42", "28"], captures: ["35"] },
  ]);
});

test("the computer answers a biy that has stopped in mid-capture", async ({ ann }) => {
  await openSoloGame(ann, { variant: "altai", fen: "W:WY42,46:BY1,21,35" });
  const { moves } = await moveAndWait(ann);
  expect(moves[0]?.path).toEqual(["42", "28"]);
});

test("a biy is dropped where it could also jump when it is chosen twice", async ({ ann }) => {
  await openSoloGame(ann, { variant: "altai", fen: "W:WY53:BY10,49", one_screen: true });
  await ann.click("53", "53", "42");
  await awaitPlies(ann, 1);
  await expect(ann.square("42")).toHaveAccessibleName(/white biy/);
  await expect(ann.square("49")).toHaveAccessibleName(/black shatra/);
});

const OUTPOST = { variant: "altai", fen: "W:WY42,K46,57,58:BY1,21,35", one_screen: true };

test("on a phone Altai has cells for a finger, and a biy stops and a reserve drops by touch", async ({
  openBrowser,
}) => {
  const ann = await openBrowser(PHONE);
  await openSoloGame(ann, { ...OUTPOST, clock: { initial_s: 1800, increment_s: 0 } });
  expect((await ann.square("42").boundingBox())?.width).toBeGreaterThan(44);
  for (const part of [ann.square("1"), ann.square("62"), ann.square("46"), ann.button("More")]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  for (const square of ["42", "28"]) await ann.square(square).tap();
  await ann.button("Stop here").tap();
  await expect(ann.moves).toHaveText(["42x28"]);

  await openSoloGame(ann, { variant: "altai", one_screen: true });
  await ann.square("55").tap();
  await expect(ann.status).toContainText("Reserves come out one at a time");
  await ann.square("54").tap();
  await expect(ann.status).toContainText("Drop this reserve");
  await ann.square("35").tap();
  await expect(ann.moves).toHaveText(["54-35"]);
});

test("Altai's pieces and homes have their own names, and a biy stops by keyboard", async ({
  ann,
}) => {
  await openSoloGame(ann, OUTPOST);
  for (const name of ["57, fortress, white reserve", "53, gate, empty", "46, white batyr"]) {
    await expect(ann.board.getByRole("gridcell", { name, exact: true })).toBeVisible();
  }
  await ann.square("42").press("Enter");
  await ann.square("28").press("Enter");
  await expect(ann.square("28")).toHaveAccessibleName(/stop here$/);
  await ann.page.keyboard.press("Enter");
  await expect(ann.moves).toHaveText(["42x28"]);
});
