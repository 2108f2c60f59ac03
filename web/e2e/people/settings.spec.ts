import type { Settings } from "../../client/api/types";
import type { BrowserUser } from "../support/browserUser";
import { expect, PHONE, test } from "../support/fixtures";

const onServer = (user: BrowserUser) => () => user.call<Settings>("GET", "/me/settings");

test("a guest's settings follow into the account, and to another browser", async ({ ann, bob }) => {
  await ann.page.goto("/");
  await ann.pickFromMenu("Settings");
  const choices = ["Little clocks", "Sea", "Black", "7"];
  for (const choice of choices) await ann.choose(choice);
  // The switch for pushes is the browser's own, and has its tests in push.spec.ts.
  const saved = ann.page.locator("[role=switch]:not(.push-switch *)");
  for (const each of await saved.all()) await each.click();
  await expect.poll(onServer(ann)).toEqual({
    piece_set: "clocks",
    board_theme: "sea",
    side: "black",
    computer_level: 7,
    auto_move: true,
    show_captured: false,
    show_history: false,
    sound: false,
    refuse_invitations: true,
    notify_your_turn: false,
    notify_low_time: false,
    notify_challenges: false,
    notify_messages: false,
    notify_friends: false,
    notify_clubs: false,
    notify_by_email: false,
    language: "auto",
  });

  await ann.signUp("Settled");
  await bob.page.goto("/sign-in?next=/settings");
  await bob.submitCredentials("Settled");
  for (const name of choices) {
    await expect(bob.page.getByRole("radio", { name, exact: true })).toBeChecked();
  }
  await expect(bob.field("Sound")).not.toBeChecked();
});

test("a change made offline is saved when the connection is back", async ({ openBrowser }) => {
  const ann = await openBrowser(PHONE);
  await ann.page.goto("/settings");
  await expect(ann.page.getByText("You have not blocked anybody.")).toBeVisible();
  await ann.page.context().setOffline(true);
  await ann.choose("Buttons");
  await expect(ann.page.getByText("will be saved when the connection is back")).toBeVisible();
  // The warning must leave the menu within reach.
  await expect(ann.alert).toContainText("Connection lost");
  await ann.button("Menu").click();
  await ann.page.context().setOffline(false);
  await expect.poll(onServer(ann)).toMatchObject({ piece_set: "buttons" });
  await expect(ann.page.getByText("will be saved")).toBeHidden();
});

test("a blocked player can neither write nor invite, until unblocked", async ({ ann, bob }) => {
  await ann.signUp("Quiet one");
  await bob.signUp("Pest");
  await ann.page.goto("/settings");
  await ann.field("Player to block").fill("Pset");
  await ann.button("Block").click();
  await expect(ann.alert).toContainText("no player of that name");
  await ann.field("Player to block").fill("pest");
  await ann.button("Block").click();
  await expect(ann.button("Unblock Pest")).toBeVisible();

  const invite = () => bob.post("/challenges", { variant: "russian", to: "Quiet one" });
  await expect(invite()).rejects.toThrow("invitation_refused");
  await bob.page.goto("/inbox/Quiet one");
  await bob.field("Message").fill("Play me");
  await bob.button("Send").click();
  await expect(bob.alert).toContainText("cannot be sent");

  await ann.button("Unblock Pest").click();
  await expect(ann.page.getByText("You have not blocked anybody.")).toBeVisible();
  await bob.button("Send").click();
  await expect(ann.link("Inbox, 1 unread message")).toBeVisible();
});

test("the theme is the system's until one is chosen, which outlives a reload", async ({ ann }) => {
  const html = ann.page.locator("html");
  await ann.page.goto("/settings");
  await expect(html).toHaveCSS("color-scheme", "light");
  await ann.page.emulateMedia({ colorScheme: "dark" });
  await expect(html).toHaveCSS("color-scheme", "dark");
  await ann.button("Switch to the light theme").click();
  await ann.page.reload();
  await expect(html).toHaveCSS("color-scheme", "light");
  await ann.choose("Automatic");
  await expect(html).toHaveCSS("color-scheme", "dark");
});

test("the language is the browser's until one is chosen, refusals included", async ({
  openBrowser,
}) => {
  const ann = await openBrowser({ ...PHONE, locale: "ru-RU" });
  await ann.page.goto("/sign-in");
  await ann.submitCredentials("Никто");
  await expect(ann.alert).toContainText("Пароль не подходит");
  await expect(ann.page).toHaveTitle("Вход · Дамка");
  await expect(ann.page.locator("html")).toHaveAttribute("lang", "ru");

  await ann.button("Меню").click();
  await ann.chooseLanguage("English");
  await expect(ann.alert).toContainText("password does not fit");
  await expect(ann.field("Name")).toHaveValue("Никто");
  await ann.page.reload();
  await expect(ann.page).toHaveTitle("Sign in · Damka");
  await expect(ann.page.locator("html")).toHaveAttribute("lang", "en");
});

test("every link of the header and the menu has an address and a title of its own", async ({
  openBrowser,
}) => {
  const ann = await openBrowser(PHONE);
  await ann.page.goto("/elsewhere");
  await expect(ann.page).toHaveTitle("Nothing here · Damka");
  await ann.button("Menu").click();
  const items = await ann.page.locator("#menu a").allInnerTexts();
  expect(items.length).toBeGreaterThan(8);
  await ann.page.keyboard.press("Escape");

  const titles = [await ann.page.title()];
  for (const item of items) {
    await ann.pickFromMenu(item);
    await expect.poll(async () => titles.includes(await ann.page.title()), item).toBe(false);
    const title = await ann.page.title();
    titles.push(title);
    await ann.page.reload();
    await expect(ann.page).toHaveTitle(title);
  }
  await ann.page.goBack();
  await expect(ann.page).toHaveTitle(titles.at(-2) ?? "");
});

test("the menu closes on Escape, on a click elsewhere and by its own button", async ({ ann }) => {
  const [opener, menu] = [ann.button("Menu"), ann.page.locator("#menu")];
  await ann.page.goto("/elsewhere");
  for (const close of [
    () => ann.heading("Nothing here").click(),
    () => opener.click(),
    () => menu.getByRole("link").first().press("Escape"),
  ]) {
    await opener.click();
    await expect(menu).toBeVisible();
    await close();
    await expect(menu).toBeHidden();
  }
  await expect(opener).toBeFocused();
});
