import type { Locator } from "@playwright/test";
import type { Challenge, Game, Page, Variant } from "../../client/api/types";
import { languageTags } from "../../localization/files";
import { expect, PHONE, test } from "../support/fixtures";
import { arrange, openSoloGame, playOpening, recordGame, startGame } from "../support/games";
import { spilledButtons } from "../support/touch";
import { wordsFor } from "../support/words";

const TIMED = { clock: { initial_s: 600, increment_s: 0 } };

/** Two clicks at one spot, of which the second waits until the first has changed what is there. */
async function slowDoubleClick(control: Locator, changed: Locator): Promise<void> {
  const { mouse } = control.page();
  await control.click();
  await expect(changed).toBeVisible();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

test("a recapture is premoved onto the square of one's own piece", async ({ ann, bob }) => {
  await startGame(ann, bob);
  await ann.click("c3", "d4");
  await bob.click("f6", "e5");
  await expect(ann.moves).toHaveCount(2);
  for (const square of ["g7", "e5"]) await bob.square(square).click();
  await expect(bob.status).toContainText("Premove: g7 to e5.");
  await ann.click("d4", "f6");
  await expect(ann.moves.nth(3)).toHaveText("g7:e5");
});

test("no piece covers a square's number", async ({ openBrowser }) => {
  const ann = await openBrowser(PHONE);
  const { items } = await ann.call<Page<Variant>>("GET", "/variants");
  const numbered = items.filter(({ board }) => board.numbered);
  expect(numbered.map(({ id }) => id)).toContain("international");
  for (const { id } of numbered) {
    await ann.go(`/play/${id}`);
    await expect(ann.page.locator(`.variant[href$="/${id}"]`)).toHaveAttribute(
      "aria-current",
      "true",
    );
    const covered = await ann.page.locator(".stage__board").evaluate((board) => {
      const pieces = [...board.querySelectorAll<SVGUseElement>(".piece")];
      return [...board.querySelectorAll("[data-corner]")].flatMap((label) => {
        const { left, right, top, bottom } = label.getBoundingClientRect();
        const covers = (piece: SVGUseElement) => {
          const toScreen = piece.getScreenCTM() ?? undefined;
          const { x, y } = new DOMPoint(
            piece.x.baseVal.value,
            piece.y.baseVal.value,
          ).matrixTransform(toScreen);
          const gap = Math.hypot(
            Math.max(left - x, 0, x - right),
            Math.max(top - y, 0, y - bottom),
          );
          const above = label.compareDocumentPosition(piece) & Node.DOCUMENT_POSITION_FOLLOWING;
          // A piece's radius is 0.4 of a cell.
          return above && gap < 0.4 * (toScreen?.a ?? 0);
        };
        return pieces.some(covers) ? label.textContent : [];
      });
    });
    expect.soft(covered, id).toEqual([]);
  }
});

test("Back returns to the history's filter, and to the same place in its later pages", async ({
  openBrowser,
  bob,
}) => {
  const ann = await openBrowser(PHONE);
  await recordGame(ann, bob, "loss");
  for (let game = 0; game < 22; game++) await recordGame(ann, bob, "win");
  await ann.page.goto("/history");
  await ann.choose(ann.t.history.filters.win);
  const games = ann.link(/^Win/);
  await expect(games).toHaveCount(20);
  await ann.button(ann.t.history.more).click();
  await games.nth(21).click();
  await expect(ann.board).toBeVisible();
  await ann.page.goBack();
  await expect(ann.page.getByRole("radio", { name: ann.t.history.filters.win })).toBeChecked();
  await expect(games.nth(21)).toBeInViewport();
  await expect(ann.link(/^Loss/)).toHaveCount(0);
});

test("Back closes a sheet or the menu, and with nothing open leaves the game at once", async ({
  openBrowser,
}) => {
  const ann = await openBrowser(PHONE);
  await ann.page.goto("/");
  await ann.button("Two at one screen").click();
  await ann.answer("Start the game");
  await ann.button("More").click();
  await ann.answer("Settings");
  await expect(ann.field("Automatic move")).toBeVisible();
  await ann.page.goBack();
  await expect(ann.dialog).toBeHidden();
  await ann.button("Menu").click();
  await ann.page.goBack();
  await expect(ann.page.locator("#menu")).toBeHidden();
  await ann.click("c3", "d4");
  await expect(ann.moves).toHaveCount(1);

  await ann.button("More").click();
  await ann.answer("Close");
  await ann.page.goBack();
  await expect(ann.page).toHaveURL("/");
  await ann.page.goBack();
  await expect(ann.page).toHaveURL("about:blank");
});

test("on a small phone an invitation fits, and word of an accepted link leaves a timed game clear", async ({
  openBrowser,
  bob,
}) => {
  const ann = await openBrowser({ ...PHONE, viewport: { width: 320, height: 568 }, locale: "ru" });
  await ann.register("Invited Inna");
  const toast = ann.page.locator(".toast");
  const invitation = await bob.post<Challenge>("/challenges", {
    variant: "russian",
    to: "Invited Inna",
  });
  await expect(ann.button(ann.t.challenge.accept)).toBeVisible();
  expect(await spilledButtons(ann.page)).toEqual([]);
  await ann.go(`/challenge/${invitation.id}`);
  await expect(toast).toBeHidden();
  await expect(ann.button(ann.t.challenge.accept)).toBeVisible();
  expect(await spilledButtons(ann.page)).toEqual([]);

  const link = await ann.post<Challenge>("/challenges", { variant: "english" });
  await openSoloGame(ann, TIMED);
  await bob.post(`/challenges/${link.id}/accept`);
  await expect(ann.link(ann.t.challenge.goToGame)).toBeInViewport({ ratio: 1 });
  expect(await spilledButtons(ann.page)).toEqual([]);
  const [notice, table] = [
    await toast.boundingBox(),
    await ann.page.locator(".table").boundingBox(),
  ];
  expect(notice && table && table.y - notice.y - notice.height).toBeGreaterThanOrEqual(0);
});

test("on a small phone a game's buttons fit in every language", async ({ openBrowser, bob }) => {
  const ann = await openBrowser({ ...PHONE, viewport: { width: 320, height: 568 } });
  async function expectFit() {
    for (const language of languageTags()) {
      await ann.call("PATCH", "/me/settings", { language });
      await expect(ann.page.locator("html")).toHaveAttribute("lang", new RegExp(`^${language}`));
      await expect(ann.button(wordsFor(language).game.offerDraw)).toBeVisible();
      expect.soft(await spilledButtons(ann.page), language).toEqual([]);
    }
    await ann.call("PATCH", "/me/settings", { language: "en" });
  }
  await openSoloGame(ann);
  await expectFit();
  for (const terms of [{ days_per_move: 3 }, TIMED]) {
    await ann.openGame(await arrange(ann, bob, terms));
    await expectFit();
  }
});

test("a double click acts once, but steps through two moves", async ({ ann, bob }) => {
  await startGame(ann, bob);
  await playOpening(ann, bob);
  await ann.button("Previous move").dblclick();
  await expect(ann.moves.first()).toHaveAttribute("aria-current", "true");
  await slowDoubleClick(bob.button("Give up"), bob.dialog);
  await bob.answer("Give up");

  const withdrawn: string[] = [];
  ann.page.on("request", (sent) => sent.method() === "DELETE" && withdrawn.push(sent.url()));
  await slowDoubleClick(ann.button("Rematch"), ann.button("Withdraw"));
  await expect(bob.button("Accept")).toBeVisible();
  await ann.link("Lobby").click();
  const searching = ann.page.getByText("Looking for an opponent");
  await slowDoubleClick(ann.button("30+20 Classical"), searching);
  await expect(searching).toBeVisible();
  expect(withdrawn).toEqual([]);
});

test("a double click on “My turn” does not start the demonstration again", async ({ ann }) => {
  // The pauses of a demonstration never end, so that only the button can cut it short.
  await ann.page.addInitScript(() => {
    const wait = setTimeout.bind(window);
    Object.assign(window, {
      setTimeout: (run: () => void, ms = 0) => (ms < 250 ? wait(run, ms) : 0),
    });
  });
  await ann.page.goto("/learn/russian/step");
  await slowDoubleClick(ann.button("My turn"), ann.page.locator('.lesson[data-awaits="move"]'));
  await ann.click("d4", "e5");
  await expect(ann.square("e5")).toHaveAccessibleName(/white man/);
});

test("the settings over a game show that game's level", async ({ ann }) => {
  await ann.call("PATCH", "/me/settings", { computer_level: 9 });
  await openSoloGame(ann, { computer: { level: 3 } });
  await ann.button("Settings").click();
  await expect(ann.page.getByRole("radio", { name: "3", exact: true })).toBeChecked();
  await ann.choose("9");
  await expect(ann.page.locator(".player").getByText("Level 9")).toBeVisible();
});

test("each card of an unfinished game shows its position, and whose move it is", async ({
  ann,
  bob,
}) => {
  const { id } = await ann.post<Challenge>("/challenges", { variant: "russian", side: "black" });
  const game = await bob.post<Game>(`/challenges/${id}/accept`);
  await ann.post("/games", { variant: "russian", one_screen: true });
  await ann.page.goto("/");
  const cards = ann.link(/^Return to your game/);
  await expect(cards).toContainText([/one screen.*White to move/, /Guest.*White to move/]);
  const picture = () => cards.last().locator("svg").innerHTML();
  const before = await picture();
  await bob.post(`/games/${game.id}/moves`, { revision: 0, path: ["c3", "d4"] });
  await expect(cards.last()).toContainText("Your move");
  expect(await picture()).not.toBe(before);
});

test("the engine's lines are shown to their ends", async ({ openBrowser }) => {
  const ann = await openBrowser(PHONE);
  await ann.page.goto("/analysis/international");
  const lines = ann.page.locator(".engine__line, .engine__line > *");
  await expect(lines.first()).toContainText(/ 4\. /);
  const cut = await lines.evaluateAll((all) =>
    all.filter((it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight),
  );
  expect(cut).toEqual([]);
});

test("the red and black pieces name their sides, unless a third side is red", async ({ ann }) => {
  await ann.call("PATCH", "/me/settings", { piece_set: "red_black" });
  await openSoloGame(ann, { one_screen: true, ...TIMED });
  await expect(ann.status).toContainText("Red to move");
  await ann.click("c3", "d4");
  await expect(ann.square("d4")).toHaveAccessibleName("d4, red man");
  await ann.button("Settings").click();
  await expect(ann.page.getByRole("radio", { name: "Red", exact: true })).toBeAttached();
  expect(await ann.page.locator("body").ariaSnapshot()).not.toMatch(/white/i);
  await openSoloGame(ann, { variant: "trio", one_screen: true });
  await expect(ann.status).toContainText("White to move");
});

test("a challenge's link goes to the system's share sheet, where there is one", async ({
  openBrowser,
  server,
  bob,
}) => {
  const ann = await openBrowser({ ...PHONE, baseURL: server.lanUrl });
  await ann.page.goto("/");
  await ann.button("Play a friend").click();
  await ann.button("Create the link").click();
  const link = await ann.field("Link to this challenge").inputValue();
  await expect(ann.button("Share")).toBeHidden();

  await ann.page.addInitScript(() => {
    navigator.share = (data) => {
      document.body.dataset.shared = data?.url;
      return Promise.reject(new DOMException("The sheet was closed.", "AbortError"));
    };
  });
  await ann.page.reload();
  await ann.button("Share").click();
  await expect(ann.page.locator("body")).toHaveAttribute("data-shared", link);

  const game = await bob.post<Game>(`/challenges/${link.split("/").pop() ?? ""}/accept`);
  await ann.button("More").click();
  await ann.answer("Share");
  await expect(ann.page.locator("body")).toHaveAttribute(
    "data-shared",
    `${server.lanUrl}/game/${game.id}`,
  );
});

test("a profile shows the rating after a draw, and leads to the game in play", async ({
  ann,
  bob,
}) => {
  await ann.signUp("Drawn Dora");
  await bob.signUp("Drawn Dirk");
  await recordGame(ann, bob, "draw", { rated: true });
  await startGame(ann, bob, { rated: true });
  const address = ann.page.url();
  await ann.link("Drawn Dirk").click();
  await expect(ann.heading("Rating: 1500")).toBeVisible();
  await ann.link(/Drawn Dora.*Drawn Dirk/).click();
  await expect(ann.page).toHaveURL(address);
});
