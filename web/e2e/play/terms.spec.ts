import type { BrowserUser } from "../support/browserUser";
import { expect, test } from "../support/fixtures";

const part = ({ page }: BrowserUser, name: string) => page.getByRole("region", { name });

test("any clock can be typed, with a delay too, and one that is too long starts nothing", async ({
  ann,
  bob,
}) => {
  await Promise.all([ann.page.goto("/lobby"), bob.page.goto("/lobby")]);
  await ann.button("Another clock").click();
  const minutes = ann.dialog.getByLabel(/^Minutes/);
  await minutes.fill("181");
  await ann.dialog.getByLabel(/^Seconds/).fill("4");
  await ann.choose("A delay");
  await ann.answer("Look for an opponent");
  await expect(ann.dialog.locator("input:invalid")).toBeFocused();
  await expect(minutes).toHaveValue("181");
  await minutes.fill("7.5");
  await ann.answer("Look for an opponent");
  await expect(part(ann, "Quick pairing").getByRole("status")).toContainText("7.5 min, delay 4 s");

  await bob.button("7.5 min, delay 4 s 1 waiting").click();
  const clock = { initial_s: 450, increment_s: 0, delay_s: 4 };
  expect((await ann.game()).clock).toEqual(clock);

  await ann.page.goto("/");
  await ann.button("Change level, side and clock").click();
  await ann.choose("Custom");
  await expect(minutes).toHaveValue("7.5");
  await ann.choose("An increment");
  await ann.answer("Start the game");
  expect((await ann.game()).clock).toEqual({ initial_s: 450, increment_s: 4 });
});

test("the clocks that release 0.1.0 remembered are still chosen", async ({ ann }) => {
  await ann.page.addInitScript(() => {
    const setup = { variant: "russian", computerClock: "blitz", friendClock: "rapid" };
    localStorage.setItem("damka.setup", JSON.stringify(setup));
  });
  await ann.page.goto("/");
  await expect(ann.button(/^Play the computer/)).toContainText("3+2");
  await ann.button("Play a friend").click();
  await expect(ann.dialog.getByRole("radio", { name: "10+5" })).toBeChecked();
});

test("a correspondence challenge is listed apart, and leaves its creator's search alone", async ({
  ann,
  bob,
}) => {
  await Promise.all([ann.page.goto("/lobby"), bob.page.goto("/lobby")]);
  await ann.button("3+2 Blitz").click();
  await ann.button("Offer a game").click();
  await ann.field("Time for each move").selectOption("5 days a move");
  await ann.answer("Show it in the lobby");
  const offer = part(bob, "By correspondence").getByRole("listitem");
  await expect(offer).toContainText("Russian draughts · 5 days a move");
  await expect(part(bob, "Open challenges").getByRole("listitem")).toHaveCount(0);

  await offer.getByRole("button", { name: "Accept and play" }).click();
  expect(await bob.game()).toMatchObject({ days_per_move: 5, clock: null });
  await expect(ann.page.getByText("Your challenge was accepted")).toBeVisible();
  await expect(ann.page.getByText("Looking for an opponent")).toBeVisible();
});

test("a link gives days for each move or odds, and whoever opens it sees them", async ({
  ann,
  bob,
}) => {
  const tags = bob.page.locator(".stage .tags li");
  async function sendLink() {
    await ann.answer("Create the link");
    await bob.page.goto(await ann.field("Link to this challenge").inputValue());
  }
  await bob.signUp("Taking Tanya");
  await ann.register("Giving Gleb");
  await ann.button("Play a friend").click();
  for (const option of ["White", "Days"]) await ann.choose(option);
  await sendLink();
  await expect(tags).toHaveText(["You play Black", "3 days a move", "Rated"]);
  await expect(ann.page.getByText(/^You need not wait here/)).toBeVisible();

  await ann.page.goBack();
  await ann.button("Play a friend").click();
  await ann.dialog.getByText("More options").click();
  for (const option of ["5+3", "I give", "2.5"]) await ann.choose(option);
  await sendLink();
  await expect(tags).toHaveText([
    "You play Black",
    "5+3",
    "Casual",
    "White starts 1 man short",
    "White starts with 2.5 min",
  ]);
  await bob.button("Accept and play").click();
  await expect(bob.board.locator("[aria-label*='white man']")).toHaveCount(11);
  await expect(bob.page.getByRole("timer", { name: "White’s clock" })).toHaveText("2:30");
});
