import { afterEach, expect, test, vi } from "vitest";
import { analysisApi } from "./coach";

vi.mock("../session", () => ({ accessToken: () => Promise.resolve("token") }));

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a review that takes a minute is not cut off", async () => {
  vi.useFakeTimers();
  vi.stubGlobal("fetch", async (_url: string, { signal }: { signal: AbortSignal }) => {
    await vi.advanceTimersByTimeAsync(60_000);
    signal.throwIfAborted();
    return new Response('{"plies":1}\n');
  });
  const onPlies = vi.fn();
  await analysisApi.review("game", new AbortController().signal, onPlies);
  expect(onPlies).toHaveBeenLastCalledWith([{ plies: 1 }]);
});
