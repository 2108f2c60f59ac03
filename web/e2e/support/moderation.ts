import type { BrowserUser } from "./browserUser";
import { expect } from "./fixtures";
import { recordGame } from "./games";

/** Opens the moderators' record once it has this action, which another service sends a moment late. */
export async function openRecordWith(moderator: BrowserUser, action: string): Promise<void> {
  const read = () => moderator.call<{ items: { action: string }[] }>("GET", "/moderation/actions");
  await expect.poll(async () => (await read()).items.map((it) => it.action)).toContain(action);
  await moderator.go("/moderation/record");
}

/** The loser gives up five sound rated games to the winner, which opens a case against them. */
export async function openCase(moderator: BrowserUser, winner: BrowserUser, loser: BrowserUser) {
  for (let game = 0; game < 5; game++) await recordGame(winner, loser, "win", { rated: true });
  const read = () => moderator.call<{ items: unknown[] }>("GET", "/moderation/cases");
  await expect.poll(async () => (await read()).items.length, { timeout: 60_000 }).toBe(1);
}
