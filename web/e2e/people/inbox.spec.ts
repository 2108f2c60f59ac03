import { expect, test } from "../support/fixtures";

test("a message is counted until read, answered live, and deleted for both", async ({
  ann,
  bob,
}) => {
  await ann.signUp("Olga");
  await bob.signUp("Ян ван Дейк");
  await bob.page.goto("/settings");
  await ann.page.goto("/inbox");
  await expect(ann.heading("No conversations yet")).toBeVisible();
  await ann.field("Write to a player by name").fill("ян ван дейк");
  await ann.button("Start the conversation").click();
  await ann.say("A game tonight?");
  await ann.say("At eight");

  await bob.link("Inbox, 2 unread messages").click();
  await bob.link(/^Olga .*2 unread messages/).click();
  const [hers, his] = [ann.page.getByRole("log"), bob.page.getByRole("log")];
  await expect(his.locator(".written")).toHaveText(["A game tonight?", "At eight"]);
  await expect(bob.link("Inbox")).toBeVisible();
  await bob.say("Gladly");
  await expect(hers).toContainText("Gladly");

  await ann.button("Delete this message").last().click();
  await ann.answer("Delete");
  await expect(his.locator(".written")).toHaveText(["A game tonight?", "Gladly"]);

  await bob.button("Delete the conversation").click();
  await bob.answer("Delete");
  await expect(bob.heading("No conversations yet")).toBeVisible();
  await ann.page.reload();
  await expect(hers.locator(".written")).toHaveText(["A game tonight?", "Gladly"]);
});

test("a long conversation goes back page by page, and catches up after an outage", async ({
  ann,
  bob,
}) => {
  await ann.signUp("Reader");
  await bob.signUp("J.R. Writer");
  const write = (text: string) => bob.post("/me/conversations/Reader", { text });
  for (let n = 1; n <= 52; n++) await write(`Line ${n}`);
  await ann.page.goto("/inbox/J.R. Writer");
  const lines = ann.page.getByRole("log").locator(".written");
  await expect(lines).toHaveCount(50);
  await expect(lines.last()).toBeInViewport();
  await ann.button("Show older messages").click();
  await expect(lines).toHaveText(Array.from({ length: 52 }, (_, n) => `Line ${n + 1}`));

  await ann.page.context().setOffline(true);
  await expect(ann.alert).toContainText("Connection lost");
  await write("While you were away");
  await ann.page.context().setOffline(false);
  await expect(lines.last()).toHaveText("While you were away");
  await expect(lines.last()).toBeInViewport();
});
