import type { Message } from "../../client/api/types";
import { expect } from "../support/fixtures";
import { photo, upload } from "../support/photo";
import { tour } from "../support/tour";

tour("the account's screens", "Orlov", async ({ ann, bob, server, t, name, visit, inspect }) => {
  async function inspectDialog(button: string, screen: string) {
    await ann.button(button).first().click();
    await expect(ann.dialog).toBeVisible();
    await inspect(screen);
    await ann.page.keyboard.press("Escape");
  }
  const other = `${name.split(" ")[0] ?? ""} 1985`;
  await bob.signUp(other);

  await visit("/elsewhere", t.shell.notFound, "not-found");
  await ann.button(t.shell.menu).click();
  await inspect("menu");
  await ann.page.keyboard.press("Escape");
  await visit("/inbox", t.inbox.title, "inbox-guest");
  await visit("/recover", t.account.recover, "recover");
  await ann.link(t.account.backToSignIn).click();
  await expect(ann.heading(t.account.signInTitle)).toBeVisible();
  await ann.submitCredentials(name);
  await expect(ann.alert).toBeVisible();
  await inspect("sign-in");
  await visit("/register?next=/account", t.account.register, "register");
  await ann.submitCredentials(name);
  await expect(ann.heading(t.account.codeTitle)).toBeVisible();
  await inspect("recovery-code");

  await ann.button(t.account.codeKept).click();
  await upload(ann, await photo(ann));
  await expect(ann.button(t.personal.removePhoto)).toBeVisible();
  await ann.field(t.personal.tokenName).fill("Sparring bot");
  await ann.button(t.personal.createToken).click();
  await expect(ann.button(t.personal.revoke)).toBeVisible();
  await inspect("account");
  await inspectDialog(t.childMode.turnOn, "child-mode");
  await inspectDialog(t.personal.bot.declare, "bot-account");

  await ann.call("PUT", `/me/blacklist/${other}`);
  await ann.pickFromMenu(t.settings.title);
  await expect(ann.button(t.settings.unblockPlayer(other))).toBeVisible();
  await inspect("settings");
  await ann.call("DELETE", `/me/blacklist/${other}`);

  await bob.post(`/me/conversations/${name}`, { text: "That was a fine shot on move 23." });
  await ann.post(`/me/conversations/${other}`, { text: "I saw it only at the last second!" });
  await bob.post(`/me/conversations/${name}`, { text: "Shall we play again?" });
  await ann.link(t.shell.unread(2)).click();
  await expect(ann.page.getByRole("img", { name: t.inbox.unread(2) })).toBeVisible();
  await inspect("inbox");
  await ann.link(new RegExp(`^${other}`)).click();
  await expect(ann.link(t.inbox.title)).toBeVisible();
  await ann.button(t.inbox.phrases).click();
  await inspect("conversation");

  await server.admin("role", name, "moderator");
  const { id } = await bob.post<Message>("/guest-book", { text: "Why must I capture backward?" });
  await ann.call("PUT", `/guest-book/${id}/reply`, { text: "It is a rule of this variant." });
  await ann.post("/reports", { message: id, reason: "Asked for the fifth time." });
  await ann.post("/moderation/actions", { action: "mute", user: other, minutes: 60 });
  await ann.page.goto("/guest-book");
  await expect(ann.button(t.guestBook.editReply).first()).toBeVisible();
  await inspect("guest-book");
  await ann.pickFromMenu(t.shell.moderation);
  await expect(ann.button(t.moderation.takeAction).first()).toBeVisible();
  await inspect("reports");
  await inspectDialog(t.moderation.takeAction, "measure");
  await ann.link(t.moderation.record).click();
  await expect(ann.page.getByText(t.moderation.by(name))).toBeVisible();
  await inspect("record");
});
