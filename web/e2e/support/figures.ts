import { expect } from "@playwright/test";
import type { Game, Move, ProblemBody } from "../../client/api/types";
import type { Figure } from "../../client/rules/figure";
import type { BrowserUser } from "./browserUser";

const written = ({ path, captures, crowns }: Move) =>
  `${path.join("-")} takes ${[...captures].sort().join()}${crowns ? " and crowns" : ""}`;

/** Sets a diagram's position up on the server, and checks all that the diagram claims. */
async function prove(player: BrowserUser, token: string, variant: string, figure: Figure) {
  const { fen, legal, partial, refused, winner, drawIn } = figure;
  const where = `${variant} ${fen}`;
  const setUp = () =>
    player.post<Game>("/games", { variant, fen, one_screen: true, draw_rules: "house" });
  const game = await setUp();

  const [drawn, listed] = [legal.map(written).sort(), game.legal.map(written).sort()];
  expect.soft(listed, where).toEqual(partial ? expect.arrayContaining(drawn) : drawn);
  if (drawIn) expect.soft(game.nearest_draw?.plies, where).toBe(game.seats.length * drawIn);
  if (refused) {
    const answer = await player.page.request.post(`/api/v1/games/${game.id}/moves`, {
      headers: { Authorization: `Bearer ${token}` },
      data: { revision: 0, path: refused.path },
    });
    expect.soft(((await answer.json()) as ProblemBody).code, where).toBe(refused.code);
  }
  for (const { path } of winner ? legal : []) {
    const { id } = await setUp();
    const { outcome } = await player.post<Game>(`/games/${id}/moves`, { revision: 0, path });
    expect.soft(outcome?.winner, where).toBe(winner);
  }
}

/** Proves every diagram on the reader's page, as the player with this token. Says how many. */
export async function proveFigures(
  reader: BrowserUser,
  player: BrowserUser,
  token: string,
  variant: string,
) {
  const figures = await reader.page
    .locator("[data-figure]")
    .evaluateAll((all) => all.map((each) => JSON.parse(each.dataset.figure ?? "") as Figure));
  await Promise.all(figures.map((figure) => prove(player, token, variant, figure)));
  return figures.length;
}
