import { moveAndWait, reach, sitAlone } from "./rig/games";
import { expect, test } from "./rig/test";

for (const variant of ["altai", "hexdame", "hourglass", "lakes", "diamond"]) {
  test(`a game of ${variant} is played to its end against the computer`, async ({ ann }) => {
    test.slow();
    await sitAlone(ann, { variant, computer: { level: 7 } });
    let game = await ann.game();
    while (!game.outcome) game = await moveAndWait(ann);
    const { winner } = game.outcome;
    const result = winner ? `You ${winner === "white" ? "won" : "lost"}` : "Draw";
    await expect(ann.page.getByRole("status").filter({ hasText: result })).toBeVisible();
  });
}

test("a biy stops in mid-capture when it is chosen again", async ({ ann }) => {
  await sitAlone(ann, { variant: "altai", fen: "W:WY42,46:BY1,21,35", one_screen: true });
  await ann.click("42", "28");
  await expect(ann.page.getByText(ann.t.game.stopOrGoOn)).toBeVisible();
  await ann.click("28");
  expect((await reach(ann, 1)).moves).toMatchObject([{ path: ["42", "28"], captures: ["35"] }]);
});

test("the computer answers a biy that has stopped in mid-capture", async ({ ann }) => {
  await sitAlone(ann, { variant: "altai", fen: "W:WY42,46:BY1,21,35" });
  const { moves } = await moveAndWait(ann);
  expect(moves[0]?.path).toEqual(["42", "28"]);
});

test("a biy is dropped where it could also jump when it is chosen twice", async ({ ann }) => {
  await sitAlone(ann, { variant: "altai", fen: "W:WY53:BY10,49", one_screen: true });
  await ann.click("53", "53", "42");
  await reach(ann, 1);
  await expect(ann.square("42")).toHaveAccessibleName(/white biy/);
  await expect(ann.square("49")).toHaveAccessibleName(/black man/);
});
