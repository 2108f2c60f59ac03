import { expect, test } from "vitest";
import { countries } from "./countries";

test("each of today's countries is offered once, in the player's language", () => {
  const all = countries("ru");
  expect(all).toContainEqual({ value: "NL", label: "Нидерланды" });
  expect(new Set(all.map(({ label }) => label)).size).toBe(all.length);
  expect(all.filter(({ value }) => ["SU", "UK", "EU", "ZZ"].includes(value))).toEqual([]);
});
