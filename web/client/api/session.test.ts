import { afterEach, beforeEach, expect, test, vi } from "vitest";

const http = vi.hoisted(() => vi.fn());
vi.mock("./http", () => ({ http }));

const grant = (token: string) => ({
  token,
  expires_in_s: 900,
  user: { id: "ann", registered: false },
});
let accessToken: () => Promise<string>;

beforeEach(async () => {
  vi.resetModules();
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("BroadcastChannel", Object);
  ({ accessToken } = await import("./session"));
  vi.useFakeTimers();
  http.mockResolvedValueOnce(grant("old"));
  await accessToken();
  vi.advanceTimersByTime(800_000);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("the old token is used while a new one is refused", async () => {
  http.mockRejectedValueOnce(new Error("unavailable")).mockResolvedValueOnce(grant("new"));
  expect([await accessToken(), await accessToken()]).toEqual(["old", "new"]);
});

test("the old token is used while a new one is slow to come", async () => {
  http.mockReturnValueOnce(new Promise((resolve) => setTimeout(resolve, 8000, grant("new"))));
  const meanwhile = accessToken();
  await vi.advanceTimersByTimeAsync(1000);
  expect(await meanwhile).toBe("old");
  await vi.advanceTimersByTimeAsync(7000);
  expect(await accessToken()).toBe("new");
});
