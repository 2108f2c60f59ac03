import { expect } from "@playwright/test";
import type { Game } from "../../client/api/types";
import { analysis as en } from "../../client/text/en/analysis";
import { analysis as ru } from "../../client/text/ru/analysis";
import type { Visitor } from "./visitor";

/** How long the engine may take over a question, on a slow machine and in a debug build. */
export const ENGINE = { timeout: 180_000 };

/** Russian draughts. Black's second move gives a man away for nothing. */
export const BLUNDER = "1. c3-d4 h6-g5 2. g3-h4 g5-f4 3. e3:g5";

/** Plays that game at one screen with no browser, gives it up, and says its id. */
export async function playBlunder(visitor: Visitor): Promise<string> {
  const { id } = await visitor.post<Game>("/games", { variant: "russian", one_screen: true });
  for (const [revision, [, ...path]] of [...BLUNDER.matchAll(/(\w\d)[-:](\w\d)/g)].entries()) {
    await visitor.post(`/games/${id}/moves`, { revision, path });
  }
  await visitor.post(`/games/${id}/resign`);
  return id;
}

const wordsOf = ({ t }: Visitor) => (t.locale.startsWith("ru") ? ru : en);

/** For tests that are not about the engine's lines, which are costly. */
export async function restEngine({ page }: Visitor): Promise<void> {
  await page.addInitScript(() => localStorage.setItem("damka.engine", '{"on":false}'));
}

export async function paste(visitor: Visitor, text: string): Promise<void> {
  const words = wordsOf(visitor).open;
  if (!(await visitor.dialog.isVisible())) await visitor.button(words.title).click();
  await visitor.field(words.text).fill(text);
  await visitor.answer(words.submit);
}

export async function upload(visitor: Visitor, buffer: Buffer): Promise<void> {
  if (!(await visitor.dialog.isVisible()))
    await visitor.button(wordsOf(visitor).open.title).click();
  const file = { name: "games.pdn", mimeType: "text/plain", buffer };
  await visitor.dialog.locator("input[type=file]").setInputFiles(file);
}

export async function awaitReview(visitor: Visitor): Promise<void> {
  const graph = visitor.page.getByRole("slider", { name: wordsOf(visitor).review.graph });
  await expect(graph).toHaveAttribute("aria-busy", "false", ENGINE);
  await expect(visitor.page.locator(".findings .trouble")).toHaveCount(0);
}

/** Waits for each move to be listed, since the next is picked on the board that it leaves. */
export async function play(visitor: Visitor, ...moves: string[]): Promise<void> {
  for (const move of moves) {
    const [from = "", to = ""] = move.split(/[-:]/);
    await expect(visitor.square(from)).toHaveAttribute("data-live", "true");
    await visitor.click(from, to);
    await expect(current(visitor)).toContainText(move);
  }
}

export const current = ({ page }: Visitor) => page.locator(".tree [aria-current=true]");
