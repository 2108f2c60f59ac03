import { expect } from "@playwright/test";
import type { Challenge, Game, NewChallenge } from "../../client/api/types";
import { PASSWORD, type BrowserUser } from "./browserUser";

/** Registers an account, and declares it a bot. */
export async function signUpAsBot(user: BrowserUser, name: string): Promise<void> {
  await user.signUp(name);
  await user.call("PUT", "/me/bot", { password: PASSWORD });
}

/** Starts a game as White against the weakest house bot, and gives its id. */
export async function startBotGame(
  player: BrowserUser,
  terms: Partial<NewChallenge> = {},
): Promise<string> {
  const body = { variant: "russian", side: "white", to: "Bibi[bot]", ...terms };
  const { game } = await player.post<Challenge>("/challenges", body);
  if (!game) throw new Error("The house bot did not accept.");
  return game;
}

/** Plays as White until a game with a house bot is long enough to count. */
export async function playUntilItCounts(player: BrowserUser, id: string): Promise<void> {
  const read = () => player.call<Game>("GET", `/games/${id}`);
  for (const plies of [0, 2]) {
    await expect.poll(async () => (await read()).moves.length, { intervals: [100] }).toBe(plies);
    const { revision, legal } = await read();
    await player.post(`/games/${id}/moves`, { revision, path: legal[0]?.path });
  }
}
