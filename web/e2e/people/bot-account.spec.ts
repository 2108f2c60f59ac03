import type { Challenge, Game } from "../../client/api/types";
import { PASSWORD } from "../support/browserUser";
import { expect, test } from "../support/fixtures";

test("an account becomes a bot with its password, once its rated games are over", async ({
  ann,
  bob,
  origin,
}) => {
  await ann.signUp("Scanner");
  await bob.signUp("Boris");
  const challenge = await bob.post<Challenge>("/challenges", { variant: "russian", rated: true });
  const game = await ann.post<Game>(`/challenges/${challenge.id}/accept`);
  await ann.page.goto("/account");
  await expect(ann.page.locator("code")).toHaveText(
    `damka bot --url ${origin} --token TOKEN -- COMMAND`,
  );
  async function declare(password: string) {
    await ann.field("Password").fill(password);
    await ann.field("Password").press("Enter");
  }

  await ann.button("Make it a bot").click();
  await expect(ann.dialog).toContainText("This is for good.");
  await declare(PASSWORD);
  await expect(ann.alert).toHaveText("Finish your rated games first.");
  await ann.post(`/games/${game.id}/resign`);
  await declare("wrong horse");
  await expect(ann.alert).toHaveText(ann.t.problems.wrong_password);
  await declare(PASSWORD);
  await expect(ann.page.getByText("This account is a bot")).toBeVisible();

  await ann.page.reload();
  await expect(ann.page.getByText("This account is a bot")).toBeVisible();
  await expect(ann.button("Make it a bot")).toBeHidden();
  await bob.page.goto("/player/Scanner");
  await expect(bob.page.getByRole("heading", { level: 1 })).toContainText(bob.t.bot.badge);
});
