// What changes on the server reaches an open page through the socket, and nothing is polled.
import type { Challenge, Game } from "../../client/api/types";
import { BrowserUser, PASSWORD } from "../support/browserUser";
import { expect, PHONE, test } from "../support/fixtures";
import { awaitRating, playOpening, recordGame, startGame } from "../support/games";

const TIMED = { clock: { initial_s: 600, increment_s: 0 } };

const notices = ({ page }: BrowserUser) => page.getByRole("complementary", { name: "Notices" });

/** Signs a second browser in to an account, and leaves it on the screen at `address`. */
async function signIn(device: BrowserUser, name: string, address: string): Promise<void> {
  await device.post("/sessions", { name, password: PASSWORD });
  await device.page.goto(address);
  await expect(device.link(`Profile of ${name}`)).toBeVisible();
}

/** Lists every HTTP request that these pages make, from when they have finished loading. */
async function recordRequests(...users: BrowserUser[]): Promise<string[]> {
  const requests: string[] = [];
  for (const { page } of users) {
    await page.waitForLoadState("networkidle");
    page.on("request", (request) => requests.push(request.url()));
  }
  return requests;
}

/** Runs the pages' timers for a minute, in steps that leave time for a ping to be answered. */
async function passMinute(...users: BrowserUser[]): Promise<void> {
  for (let step = 0; step < 30; step++) {
    await Promise.all(users.map(({ page }) => page.clock.runFor(2000)));
  }
}

test("a timed game between two people, with moves and chat, makes no HTTP requests", async ({
  ann,
  bob,
}) => {
  await Promise.all([ann.signUp("Anna"), bob.signUp("Boris")]);
  await recordGame(ann, bob, "win");
  await awaitRating(ann, "Boris", "russian", 1);
  await Promise.all([ann, bob].map(({ page }) => page.clock.install()));
  await startGame(ann, bob, TIMED);
  const requests = await recordRequests(ann, bob);

  await playOpening(ann, bob);
  await ann.say("Your turn");
  await passMinute(ann, bob);
  await bob.click("g7", "e5");
  await expect(ann.moves).toHaveCount(4);
  await expect(bob.page.getByRole("log", { name: "Chat" })).toContainText("Your turn");
  await expect(ann.page.locator(".player").first()).toContainText(/1480.*online/);
  expect(requests).toEqual([]);
});

test("an idle home page and lobby make no HTTP requests, and still show what happens", async ({
  ann,
  bob,
  openBrowser,
}) => {
  const carl = await openBrowser();
  await Promise.all([ann.signUp("Anna"), carl.signUp("Carl")]);
  await Promise.all([ann, bob].map(({ page }) => page.clock.install()));
  await Promise.all([ann.page.goto("/"), bob.page.goto("/lobby")]);
  await bob.button("3+2 Blitz").click();
  await expect(bob.page.getByText(bob.t.lobby.searching)).toBeVisible();
  // The offer of a bot is loaded once, and from then on the lobby is idle.
  await bob.page.clock.fastForward(10_000);
  await expect(bob.page.locator(".bot-offer img")).not.toHaveJSProperty("naturalWidth", 0);
  // So is the home page's row for training.
  await expect(ann.page.locator(".home-training .board")).toBeVisible();
  await expect(ann.page.getByText(ann.t.puzzles.mistakes.nothingDue)).toBeVisible();
  const requests = await recordRequests(ann, bob);

  await passMinute(ann, bob);
  const { id } = await carl.post<Challenge>("/challenges", { variant: "russian", lobby: true });
  await expect(bob.page.getByRole("region", { name: "Open challenges" })).toContainText("Carl");
  await ann.post(`/challenges/${id}/accept`);
  await expect(ann.link(/^Return to your game.*Carl/)).toBeVisible();
  await expect(bob.page.getByRole("region", { name: "Games to watch" })).toContainText("Carl");
  await expect(bob.page.getByRole("region", { name: "Online now" })).toContainText("Anna");
  expect(requests).toEqual([]);
});

test("an opponent who leaves is shown as away, and the page counts to the minute by itself", async ({
  ann,
  bob,
}) => {
  await ann.page.clock.install();
  await startGame(ann, bob, TIMED);
  await playOpening(ann, bob);
  await bob.page.close();
  // The server counts a player as online for 15 s after their socket has closed.
  await expect(ann.page.getByText(ann.t.game.opponentAway)).toBeVisible({ timeout: 45_000 });
  await expect(ann.button("Claim the win")).toBeHidden();
  await passMinute(ann);
  await expect(ann.button("Claim the win")).toBeVisible({ timeout: 5000 });
});

test("the lobby shows when it becomes the player's move in a game of theirs", async ({
  ann,
  bob,
}) => {
  await startGame(ann, bob);
  await bob.link("Lobby").click();
  const own = bob.page.getByRole("region", { name: "Your games in play" });
  await expect(own.getByRole("link")).toHaveCount(1);
  await expect(own).not.toContainText(bob.t.lobby.yourMove);
  await ann.click("c3", "d4");
  await expect(own).toContainText(bob.t.lobby.yourMove);
});

test("messages that are read on one device are read on the other", async ({
  ann,
  bob,
  openBrowser,
}) => {
  const other = await openBrowser();
  await Promise.all([ann.signUp("Anna"), bob.signUp("Boris")]);
  await signIn(other, "Anna", "/");
  await bob.post("/me/conversations/Anna", { text: "Hello" });
  await expect(other.link("Inbox, 1 unread message")).toBeVisible();
  await ann.page.goto("/inbox/Boris");
  await expect(ann.page.getByRole("log")).toContainText("Hello");
  await expect(other.link("Inbox")).toBeVisible();
});

test("settings and child mode follow from one device to the other", async ({ ann, bob }) => {
  await ann.signUp("Anna");
  await signIn(bob, "Anna", "/settings");
  await ann.page.goto("/settings");
  const sound = ({ page, t }: BrowserUser) => page.getByRole("switch", { name: t.settings.sound });
  await expect(sound(bob)).toBeChecked();
  await sound(ann).uncheck();
  await expect(sound(bob)).not.toBeChecked();

  await ann.call("PUT", "/me/child-mode", { on: true, pin: "2468" });
  await expect(bob.link("Child mode is on")).toBeVisible();
});

test("a deleted player's name leaves an open inbox", async ({ ann, bob }) => {
  await Promise.all([ann.signUp("Anna"), bob.signUp("Boris")]);
  await bob.post("/me/conversations/Anna", { text: "Goodbye" });
  await ann.page.goto("/inbox");
  await expect(ann.link(/^Boris/)).toBeVisible();
  await bob.call("DELETE", "/me", { password: PASSWORD });
  await expect(ann.link(/^Boris/)).toBeHidden();
});

test("the reminder of a timed game outlasts a reload", async ({ ann, bob }) => {
  await startGame(ann, bob, TIMED);
  await playOpening(ann, bob);
  await bob.pickFromMenu("History");
  await expect(bob.heading("History")).toBeVisible();
  await bob.page.reload();
  await expect(notices(bob)).toContainText("your clock is running");
  await ann.pickFromMenu("History");
  await expect(ann.heading("History")).toBeVisible();
  await ann.page.reload();
  await expect(notices(ann)).toContainText("Your timed game is still in play.");
  await expect(ann.link("Go to the game")).toBeHidden();
});

test("a friend's link opens the rematch that is in play, and not the first game", async ({
  ann,
  bob,
}) => {
  const link = await ann.post<Challenge>("/challenges", { variant: "russian" });
  let game = (await bob.post<Game>(`/challenges/${link.id}/accept`)).id;
  for (let round = 0; round < 2; round++) {
    await ann.post(`/games/${game}/resign`);
    await ann.post(`/games/${game}/rematch`);
    game = (await bob.post<Challenge>(`/games/${game}/rematch`)).game ?? "";
  }
  await bob.page.goto(`/challenge/${link.id}`);
  await expect(bob.page).toHaveURL(`/game/${game}`);
  await expect(bob.button("Give up")).toBeVisible();
});

for (const how of ["by the button", "by moving"]) {
  test(`whoever offers a draw and moves is told when it is declined ${how}`, async ({
    ann,
    bob,
  }) => {
    await startGame(ann, bob);
    await ann.button("Offer a draw").click();
    await expect(bob.page.getByText("White offers a draw.")).toBeVisible();
    await ann.click("c3", "d4");
    await expect(bob.moves).toHaveCount(1);
    const declined = ann.page.getByText(ann.t.game.drawDeclined);
    await expect(declined).toBeHidden();
    await (how === "by moving" ? bob.click("b6", "a5") : bob.button("Decline").click());
    await expect(declined).toBeVisible();
  });
}

test("whoever invites and leaves the page is told once when it is declined", async ({
  ann,
  bob,
}) => {
  await ann.signUp("Anna");
  await bob.register("Boris");
  const invite = async () => {
    const { id } = await ann.post<Challenge>("/challenges", { variant: "russian", to: "Boris" });
    await ann.go(`/challenge/${id}`);
    await expect(ann.heading("Waiting for Boris")).toBeVisible();
  };
  // An invitation that she withdraws herself is no news.
  await invite();
  await ann.button("Cancel the challenge").click();
  await expect(ann.page).toHaveURL("/");
  await expect(bob.button("Decline")).toBeHidden();
  // Nor is one that she withdraws on another device.
  const other = await ann.post<Challenge>("/challenges", { variant: "russian", to: "Boris" });
  await expect(bob.button("Decline")).toBeVisible();
  await ann.call("DELETE", `/challenges/${other.id}`);
  await expect(bob.button("Decline")).toBeHidden();

  await invite();
  await ann.pickFromMenu("History");
  await bob.button("Decline").click();
  await expect(notices(ann).locator("strong")).toHaveText(["Boris declined your invitation"]);
  await ann.button("Close").click();
  await ann.page.reload();
  await bob.post("/challenges", { variant: "russian", to: "Anna" });
  await expect(notices(ann).locator("strong")).toHaveText(["Boris invites you to play"]);
});

test("chat that comes during a cut or before a reload is marked unread, and none is lost", async ({
  bob,
  openBrowser,
}) => {
  const ann = await openBrowser(PHONE);
  await Promise.all([ann.signUp("Anna"), bob.signUp("Boris")]);
  await startGame(ann, bob);
  const { id } = await ann.game();
  const lines = Array.from({ length: 104 }, (_, n) => `Line ${n + 1}`);
  const say = async (texts: string[]) => {
    for (const text of texts) await bob.post(`/games/${id}/chat`, { text });
  };

  await ann.page.context().setOffline(true);
  await expect(ann.alert).toContainText("Connection lost");
  await say(lines.slice(0, 25));
  await ann.page.context().setOffline(false);
  await expect(ann.button("Chat 25 new messages")).toBeVisible();
  await ann.page.reload();
  await ann.button("Chat 25 new messages").tap();
  const shown = ann.page.locator(".chat__line .message > bdi");
  await expect(shown).toHaveText(lines.slice(0, 25));
  await ann.answer("Close");

  await say(lines.slice(25));
  await ann.page.reload();
  await ann.button("Chat 79 new messages").tap();
  await ann.button("Show older messages").click();
  await expect(shown).toHaveText(lines);
});

test("a browser that was closed while the password changed says that its sign-in has ended", async ({
  ann,
  bob,
}) => {
  await ann.signUp("Anna");
  await signIn(bob, "Anna", "/");
  await bob.page.goto("about:blank");
  await ann.call("PUT", "/me/password", { password: PASSWORD, new_password: "another one" });
  await bob.page.goto("/");
  await expect(bob.alert).toHaveText(bob.t.shell.signedOut);
  await bob.page.reload();
  await expect(bob.link("Sign in")).toBeVisible();
  await expect(bob.alert).toBeHidden();
});
