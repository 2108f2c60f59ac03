import type { Challenge } from "../../client/api/types";
import type { BrowserUser } from "../support/browserUser";
import { expect, test } from "../support/fixtures";
import {
  arrange,
  awaitPlies,
  awaitRating,
  playByApi,
  playOpening,
  recordGame,
  startGame,
} from "../support/games";

const clock = { initial_s: 600, increment_s: 0 };
const notices = ({ page }: BrowserUser) => page.locator(".controls [aria-live]");
const clockOf = ({ page }: BrowserUser, side: string) =>
  page.getByRole("timer", { name: `${side}’s clock` });

test("a move is taken back by agreement, and the premove goes with it", async ({ ann, bob }) => {
  await startGame(ann, bob);
  await expect(ann.button("Take back")).toBeDisabled();
  await ann.click("c3", "d4");
  await bob.click("b6", "a5");
  await bob.square("h6").click({ force: true });
  await bob.square("g5").click({ force: true });
  await expect(bob.status).toContainText("Premove");

  await ann.button("Take back").click();
  await expect(notices(ann)).toContainText("You have asked to take your move back.");
  await expect(notices(bob)).toContainText("Your opponent asks to take a move back.");
  await bob.button("Accept").click();
  for (const each of [ann, bob]) {
    await expect(each.moves).toHaveCount(0);
    await expect(notices(each)).toBeEmpty();
    await expect(each.page.getByRole("log").first()).toContainText("Move taken back");
  }
  await ann.click("e3", "f4");
  await expect(bob.status).toHaveText("Your move");
});

test("a request for a takeback is declined, withdrawn or overtaken by a move", async ({
  ann,
  bob,
}) => {
  await startGame(ann, bob);
  await ann.click("c3", "d4");
  await ann.button("Take back").click();
  await bob.button("Decline").click();
  await expect(notices(ann)).toHaveText("Your opponent has declined the takeback.");
  await ann.button("Take back").click();
  await expect(ann.alert).toHaveText(ann.t.refusals.takeback_asked_recently);

  await bob.click("b6", "a5");
  await bob.button("Take back").click();
  await expect(ann.button("Accept")).toBeVisible();
  await bob.button("Withdraw").click();
  for (const each of [ann, bob]) await expect(notices(each)).toBeEmpty();

  await startGame(ann, bob);
  await ann.click("c3", "d4");
  await ann.button("Take back").click();
  await expect(bob.button("Accept")).toBeVisible();
  await bob.click("b6", "a5");
  for (const each of [ann, bob]) await expect(notices(each)).toBeEmpty();
});

test("a rated game has provisional ratings, a delay and gifts of time, but no takebacks", async ({
  ann,
  bob,
}) => {
  await Promise.all([ann.signUp("Annabel"), bob.signUp("Robert")]);
  await recordGame(ann, bob, "win", { rated: true });
  await awaitRating(ann, "Annabel", "russian", 1);
  await startGame(ann, bob, { rated: true, clock: { ...clock, delay_s: 2 } });
  await expect(ann.page.locator(".player__rating")).toHaveText([/\d+\?/, /\d+\?/]);
  await expect(ann.page.locator(".about")).toContainText(/A rapid game\..*up to 2 seconds/);
  await expect(ann.button("Take back")).toHaveCount(0);

  await ann.button("Give 15 s").click();
  for (const each of [ann, bob]) await expect(clockOf(each, "Black")).toHaveText("10:15");
  await expect(notices(bob)).toHaveText("Time was added to your clock.");

  await playOpening(ann, bob);
  await expect(clockOf(ann, "Black")).toContainText("2 seconds come back after the move");
  await expect(clockOf(ann, "White").locator(".clock__refund")).toHaveCount(0);
});

test("a game at odds names them, and says that it moves no rating", async ({ ann, bob }) => {
  const odds = { side: "white", pieces: 2, initial_s: 120 } as const;
  await ann.openGame(await arrange(ann, bob, { clock, odds }));
  const about = ann.page.locator(".about");
  await expect(about).toContainText(ann.t.terms.odds.fewerMen({ side: "white", n: 2 }));
  await expect(about).toContainText("A game at odds moves no rating.");
  await expect(ann.page.getByRole("timer")).toHaveText(["10:00", "2:00"]);
});

test("a house bot plays for practice points and talks, and gives way to a person", async ({
  ann,
  bob,
}) => {
  const { page, t } = ann;
  async function challengeBot() {
    const terms = { variant: "russian", side: "white", clock, to: "Bibi[bot]" };
    return `/game/${(await ann.post<Challenge>("/challenges", terms)).game ?? ""}`;
  }
  await ann.openGame(await challengeBot());
  const practice = page.getByRole("img", { name: "Practice rating" });
  await expect(practice).toHaveCount(1);
  await expect(page.locator(".table__far img.avatar")).toBeVisible();
  await expect(page.locator(".about")).toContainText(t.game.unrated.bot);
  await expect(ann.button(/^(Hint|Move back|Take back|Give 15 s|Claim the win)$/)).toHaveCount(0);

  const phrases = ann.button(t.chat.showPhrases);
  if (await phrases.isVisible()) await phrases.click();
  await ann.button(t.phrases.hello).click();
  const said = page.locator('.message[data-mine="false"]').first();
  await expect(said).toContainText(
    new RegExp(`^Bibi Bot (${Object.values(t.phrases).join("|")})`, "i"),
  );

  await ann.click("a3", "b4");
  const { legal } = await awaitPlies(ann, 2);
  for (const move of legal.slice(0, 1)) await ann.play(move);
  await expect.poll(async () => (await ann.game()).moves.length).toBeGreaterThan(2);
  await ann.giveUp();
  await expect(ann.status).toContainText(/Your practice rating is now \d+/);
  await expect(practice).toHaveCount(2);

  const interrupted = await challengeBot();
  await playByApi(interrupted, [ann], "c3-d4");
  await ann.go(interrupted);
  await expect(ann.moves.first()).toBeVisible();
  await arrange(ann, bob, { clock });
  await ann.link(t.challenge.goToGame).click();
  await expect(page).not.toHaveURL(interrupted);
  await expect(ann.button("Give 15 s")).toBeVisible();
  await page.goBack();
  await expect(ann.status).toContainText("Game interrupted");
  await expect(ann.status).toContainText(t.outcome.interruptedReason);
});
