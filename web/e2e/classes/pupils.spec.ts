import { join } from "node:path";
import { PASSWORD } from "../support/browserUser";
import {
  makeClass,
  pupilOf,
  readClass,
  scanCard,
  touchOwnPicture,
  touchPassword,
} from "../support/classes";
import { expect, test } from "../support/fixtures";
import { scan } from "../support/qrCode";
import { en } from "../support/words";

const words = en.classes;

test("over plain HTTP a list of names becomes a class, whose cards sign pupils in", async ({
  openBrowser,
  server,
}) => {
  const teacher = await openBrowser({ baseURL: server.lanUrl });
  await teacher.page.goto("/classes");
  await teacher.page.getByRole("main").getByRole("link", { name: en.account.register }).click();
  await teacher.submitCredentials("Teacher");
  await teacher.button(en.account.codeKept).click();
  await teacher.field(words.name).fill("Class 3b");
  await teacher.button(words.create).click();

  await teacher.field(words.pupils.names).fill("1. Ann Smit\n2. Bbo");
  await teacher.button(words.next).click();
  await expect(teacher.field(words.pupils.check)).toHaveValue("Ann Smit\nBbo");
  await teacher.field(words.pupils.check).fill("Ann Smit\n<b>Bob</b>");
  await teacher.button(words.pupils.add).click();
  const file = teacher.page.locator("input[type=file]");
  await file.setInputFiles({ name: "a.xlsx", mimeType: "text/plain", buffer: Buffer.from("no") });
  await expect(teacher.alert).toHaveText(en.problems.invalid_name_list);
  await file.setInputFiles(join(import.meta.dirname, "register.xlsx"));
  await expect(teacher.field(words.pupils.check)).toHaveValue("Маша Иванова\nJo van Dijk");
  await teacher.button(words.pupils.add).click();
  await teacher.link(words.pupils.printCards).click();
  await expect(teacher.page.locator(".pupil-card h2")).toHaveText([
    "Ann Smit",
    "<b>Bob</b>",
    "Маша Иванова",
    "Jo van Dijk",
  ]);

  const tablet = await openBrowser({ baseURL: server.lanUrl });
  const link = (await scan(teacher)) ?? "";
  await tablet.page.goto(link);
  await expect(tablet.heading("Ann Smit")).toBeVisible();
  await expect(tablet.page).toHaveURL("/");
  await expect(tablet.menuItem(en.shell.learn)).toBeAttached();
  for (const item of [en.shell.lobby, en.shell.clubs, en.account.register, en.shell.account]) {
    await expect(tablet.menuItem(item)).toHaveCount(0);
  }
  await tablet.go("/lobby");
  await expect(tablet.page).toHaveURL("/");
  const kept = await tablet.page.evaluate(() => JSON.stringify(localStorage));
  expect(kept).not.toContain("Smit");
  expect(kept).not.toContain(link.split("card=")[1]);
});

test("children share a tablet by their pictures, and each keeps their own stars", async ({
  ann: tablet,
  bob: teacher,
}) => {
  await teacher.signUp("Teacher");
  const made = await makeClass(teacher, ["Ann", "Bob"]);
  const [ann, bob] = [pupilOf(made, "Ann"), pupilOf(made, "Bob")];
  const stars = tablet.page.locator(".pupil-stars");
  await scanCard(tablet, made, "Ann");
  await expect(stars).toHaveText("0");

  // Her stars are still in the tablet when she passes it on.
  await tablet.page.route("**/me/progress/**", (route) => route.abort());
  await tablet.page.evaluate((user) => {
    const result = { kind: "stars", lesson: "russian/step", stars: 3, user, at: 1 };
    localStorage.setItem(`damka.unsent/${user}/russian/step/3`, JSON.stringify(result));
  }, ann.id);
  await tablet.page.reload();
  await tablet.button(en.account.switchPupil).click();
  await touchOwnPicture(tablet, bob);
  await tablet.page.unrouteAll();

  const guess = {
    class_code: made.code,
    picture: bob.picture,
    password: bob.password.toReversed(),
  };
  await touchPassword(tablet, guess.password);
  await expect(tablet.alert).toHaveText(en.problems.wrong_pictures);
  for (let tries = 1; tries < 10; tries++) {
    await teacher.page.request.post("/api/v1/sessions/pupil", { data: guess });
  }
  await touchPassword(tablet, bob.password);
  await expect(tablet.alert).toHaveText(en.problems.pictures_locked);
  await teacher.page.goto(made.path);
  await teacher.button(/Bob/).click();
  await teacher.answer(words.pupils.unlock);
  await expect(teacher.button(words.pupils.unlock)).toBeHidden();
  await touchPassword(tablet, bob.password);
  await expect(tablet.heading("Bob")).toBeVisible();
  await expect(stars).toHaveText("0");

  await scanCard(tablet, made, "Ann");
  await expect(tablet.heading("Ann")).toBeVisible();
  await expect(stars).toHaveText("3");
});

test("a parent takes an account over, and erasing the class ends the others", async ({
  ann: home,
  bob: teacher,
}) => {
  await teacher.signUp("Teacher");
  const made = await makeClass(teacher, ["Ann", "Bob"]);
  await teacher.page.goto(made.path);
  await teacher.button(/Ann/).click();
  await teacher.answer(words.handover.makeLink);
  await home.page.goto(
    await teacher.dialog.getByRole("textbox", { name: words.handover.offer }).inputValue(),
  );
  await home.field(en.account.name).fill("Annie");
  await home.field(en.account.password).fill(PASSWORD);
  await home.field(en.childMode.pin).fill("1234");
  await home.button(en.account.register).click();
  await home.answer(en.account.codeKept);
  await expect(home.link(en.childMode.isOn)).toBeVisible();
  await expect(teacher.heading(words.pupils.count(1))).toBeVisible();

  await home.go(`/pupil#card=${pupilOf(await readClass(teacher, made.id), "Bob").sign_in_code}`);
  await home.page.getByRole("main").getByRole("button", { name: en.account.signOut }).click();
  await expect(home.heading("Bob")).toBeVisible();
  await teacher.link(en.settings.title).click();
  await teacher.button(en.actions.delete).click();
  await teacher.answer(en.personal.deleteForGood);
  await expect(teacher.heading(words.new)).toBeVisible();
  await expect(home.link(en.account.signIn)).toBeVisible();
});

test("a pupil invites a classmate by their picture", async ({ ann, bob }) => {
  await ann.signUp("Teacher");
  const made = await makeClass(ann, ["Ann", "Bob", "Maximiliaan van der Heijden"]);
  await ann.go(`/pupil#card=${pupilOf(made, "Ann").sign_in_code}`);
  await ann.page.getByRole("main").getByRole("button", { name: en.account.signOut }).click();
  await scanCard(bob, made, "Bob");
  await ann.button(words.home.classmate).click();
  await ann.dialog.getByRole("button", { name: /Bob/ }).click();
  await expect(bob.page.getByText(/Ann/)).toBeVisible();
  await bob.button(en.challenge.accept).click();
  await expect(ann.page).toHaveURL(/\/game\//);
});
