import { afterEach, expect, test, vi } from "vitest";
import { compileBundle } from "../../localization/bundles";

const PUSH = { id: "1", kind: "your_turn", game: "abc", name: "Strix[bot]", bot: true };

/** Gives the service worker a push, and returns what it has shown and whether it has closed it. */
async function receive(
  endpoint: string,
  focused: boolean,
  stored = ["en", "ru"],
  push: object = PUSH,
) {
  const [showNotification, close] = [vi.fn(), vi.fn()];
  vi.stubGlobal("self", {
    registration: { showNotification, getNotifications: () => [{ close }] },
  });
  vi.stubGlobal("caches", { match: () => Response.json({ user: "u", language: "ru", endpoint }) });
  // A plain import would check the worker against the page's types.
  const { showPush } = await vi.importActual<{
    showPush: (push: object, site: object) => Promise<void>;
  }>("./serviceWorker/push");
  await showPush(
    { ...push, language: "auto" },
    {
      readWords: (tag: string) => stored.includes(tag) && compileBundle(tag, "notifications"),
      tabs: () => [{ focused }],
    },
  );
  return { shown: showNotification.mock.calls, closed: close.mock.calls.length > 0 };
}

afterEach(() => void vi.unstubAllGlobals());

test("a push shows beside a tab without the focus, and marks a bot as one", async () => {
  expect(await receive("https://push.test/1", false)).toMatchObject({
    shown: [["Strix (бот)", { tag: "1", lang: "ru", data: { open: "/game/abc" } }]],
    closed: false,
  });
});

test("a push is in English if the player's language is neither stored nor in reach", async () => {
  const { shown } = await receive("https://push.test/1", false, ["en"]);
  expect(shown).toMatchObject([["Strix (bot)", { body: "It is your move." }]]);
});

test("a push about fair play names nobody, and leads to the appeal", async () => {
  const push = { id: "2", kind: "marked", name: "Anna" };
  const { shown } = await receive("https://push.test/1", false, ["en"], push);
  expect(shown).toMatchObject([["Fair play", { data: { open: "/fair-play" } }]]);
});

test("in Safari, a push to a tab in use is shown silently and closed at once", async () => {
  expect(await receive("https://web.push.apple.com/1", true)).toMatchObject({
    shown: [[expect.anything(), { silent: true }]],
    closed: true,
  });
});
