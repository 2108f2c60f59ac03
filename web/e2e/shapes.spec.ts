import { moveAndWait, sitAlone } from "./rig/games";
import { expect, test } from "./rig/test";

for (const variant of ["hexdame", "hourglass", "lakes", "diamond"]) {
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
