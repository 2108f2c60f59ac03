import { afterEach, expect, test, vi } from "vitest";
import { REPEAT_MS, withIdempotencyKey } from "./idempotency";
import { Problem } from "./problem";

afterEach(() => void vi.useRealTimers());

async function keyOf(text: string, problem?: Problem): Promise<string> {
  let sent = "";
  await withIdempotencyKey({ text }, (key) => {
    sent = key;
    return problem ? Promise.reject(problem) : Promise.resolve();
  }).catch(() => undefined);
  return sent;
}

test("a request keeps its key until it is answered, and lends it to no other", async () => {
  const lost = await keyOf("hello", Problem.unreachable());
  expect(await keyOf("other")).not.toBe(lost);
  expect(await keyOf("hello", Problem.unreachable())).toBe(lost);
  expect(await keyOf("hello")).toBe(lost);
  expect(await keyOf("hello")).not.toBe(lost);
});

test("the same request is a new one after a refusal, or much later", async () => {
  vi.useFakeTimers();
  const refused = await keyOf("hello", new Problem({ status: 403, code: "muted" }));
  const lost = await keyOf("hello", Problem.unreachable());
  vi.advanceTimersByTime(REPEAT_MS);
  expect(new Set([refused, lost, await keyOf("hello")]).size).toBe(3);
});
