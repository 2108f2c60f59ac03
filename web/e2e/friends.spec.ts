import { playOpening, seat } from "./rig/games";
import { expect, PHONE, test } from "./rig/test";

test("two browsers meet through a link, play by click and by drag, chat, and one gives up", async ({
  ann,
  bob,
}) => {
  await ann.page.goto("/");
  await ann.button(/^Play a friend/).click();
  await ann.choose("White");
  await ann.choose("5+3");
  await ann.button("Create the link").click();
  await bob.page.goto(await ann.page.getByLabel("Link to this challenge").inputValue());
  await expect(bob.page.getByText("You play Black")).toBeVisible();
  await bob.button("Accept and play").click();

  await ann.click("c3", "d4");
  await bob.drag("f6", "e5");
  await ann.drag("d4", "f6");
  await bob.click("g7", "e5");
  for (const each of [ann, bob]) {
    await expect(each.moves).toHaveText(["c3-d4", "f6-e5", "d4:f6", "g7:e5"]);
    await expect(each.page.getByRole("img", { name: "Captured 1 man and 0 kings" })).toHaveCount(2);
  }
  const clock = bob.page.getByRole("timer", { name: "White’s clock" });
  await expect(clock).not.toHaveText(await clock.innerText());

  const markup = "<b>good luck</b><img src=x>";
  await ann.say(markup);
  await expect(bob.page.getByRole("log", { name: "Chat" })).toContainText(markup);

  await ann.button("Offer a draw").click();
  await expect(bob.page.getByText("White offers a draw.")).toBeVisible();
  await bob.button("Decline").click();
  await expect(ann.page.getByText("Your offer of a draw was declined.")).toBeVisible();
  await ann.button("Offer a draw").click();
  await expect(ann.page.getByRole("alert")).toContainText("offer a draw again");
  await ann.click("g3", "h4");
  await expect(ann.page.getByRole("alert")).toBeHidden();

  await ann.button("Give up").click();
  await ann.button("Keep playing").click();
  expect((await ann.game()).outcome).toBeNull();
  await ann.giveUp();
  await expect(ann.status).toHaveText(/You lost\s*White gave up\./);
  await expect(bob.status).toHaveText(/You won\s*White gave up\./);
});

test("an accepted offer draws the game, and playing again swaps the sides", async ({
  ann,
  bob,
}) => {
  await seat(ann, bob);
  await playOpening(ann, bob);
  await bob.button("Offer a draw").click();
  await ann.button("Accept").click();
  await expect(bob.status).toContainText("The players agreed to a draw.");

  await ann.button("Play again").click();
  await expect(bob.page.getByText(/invites you to play/)).toBeVisible();
  await bob.button("Play again").click();
  await expect(bob.status).toHaveText("Your move");
  await expect(ann.status).toHaveText("White to move");
  await expect(bob.page.getByText(/invites you to play/)).toBeHidden();
});

test("a named player is invited wherever they are, even after a reload, and may decline", async ({
  ann,
  bob,
}) => {
  await bob.register("Boris");
  await bob.link("History").click();
  await ann.page.goto("/play/international");
  await ann.button(/^Play a friend/).click();
  await ann.choose("Federation");
  await ann.page.getByLabel(/^Invite a player/).fill("Nobody at all");
  await ann.button("Send the invitation").click();
  await expect(ann.page.getByRole("alert")).toBeVisible();
  await ann.page.getByLabel(/^Invite a player/).fill("Boris");
  await ann.button("Send the invitation").click();

  await expect(ann.heading("Waiting for Boris")).toBeVisible();
  await expect(bob.page.getByRole("complementary")).toContainText("Federation draw rules");
  await bob.page.reload();
  await bob.button("Decline").click();
  await expect(ann.heading("This challenge is off")).toBeVisible();
});

test("a cancelled link says so to whoever has it open", async ({ ann, bob }) => {
  await ann.page.goto("/");
  await ann.button(/^Play a friend/).click();
  await ann.button("Create the link").click();
  await bob.page.goto(await ann.page.getByLabel("Link to this challenge").inputValue());
  await expect(bob.button("Accept and play")).toBeVisible();
  await ann.button("Cancel the challenge").click();
  await expect(bob.heading("This challenge is off")).toBeVisible();
});

test("a spectator sees the moves, makes none, and is not heard by the players", async ({
  ann,
  bob,
  arrive,
}) => {
  await seat(ann, bob);
  const fan = await arrive();
  await fan.page.goto(ann.page.url());
  await expect(fan.status).toContainText("You are watching");
  expect(await fan.squaresThat("can move")).toEqual([]);
  await fan.say("Try c3");
  await ann.click("c3", "d4");
  await expect(fan.moves).toHaveText(["c3-d4"]);
  await bob.say("Hello");
  await expect(ann.page.locator(".message")).toHaveText([/Hello/]);
});

test("on a phone the game fits the screen, takes taps and drags, and counts unread chat", async ({
  bob,
  arrive,
}) => {
  const ann = await arrive(PHONE);
  await seat(ann, bob);
  await ann.square("c3").tap();
  await ann.square("d4").tap();
  await bob.click("f6", "e5");
  await ann.dragByTouch("d4", "f6");
  await expect(bob.moves).toHaveText(["c3-d4", "f6-e5", "d4:f6"]);

  expect((await ann.board.boundingBox())?.width).toBeCloseTo(PHONE.viewport.width, 0);
  const size = await ann.page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { width: scrollWidth, height: scrollHeight };
  });
  expect(size).toEqual(PHONE.viewport);

  await bob.say("Well played");
  await ann.button("Chat, 1 new message").tap();
  await expect(ann.page.getByRole("dialog")).toContainText("Well played");
});

test("an invitation waits while the clocks run, and a clock that runs out loses", async ({
  ann,
  bob,
}) => {
  await ann.register("Elena");
  await bob.post("/challenges", { variant: "english", to: "Elena" });
  await expect(ann.button("Accept and play")).toBeVisible();

  await seat(ann, bob, { clock: { initial_s: 10, increment_s: 0 } });
  await playOpening(ann, bob);
  await expect(ann.button("Accept and play")).toBeHidden();
  await expect(ann.status).toContainText("Black ran out of time.", { timeout: 20_000 });
  await expect(ann.page.getByRole("timer", { name: "Black’s clock" })).toHaveText("0:00.0");
  await expect(ann.button("Accept and play")).toBeVisible();
});
