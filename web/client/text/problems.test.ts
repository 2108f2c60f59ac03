import { expect, test } from "vitest";
import { Problem } from "../api/problem";
import { en } from "./en";
import { explain } from "./problems";

const server = import.meta.glob<string>(
  [
    "../../../services/*/src/**/*.rs",
    "../../../crates/runtime/src/error.rs",
    "../../../crates/wire/src/lib.rs",
    "../../../crates/rules/src/refusal.rs",
    "!**/tests.rs",
    "!**/tests/**",
  ],
  { eager: true, query: "?raw", import: "default" },
);

/** `Error::invalid("code", …)` and its kin, `refuse("code")`, and a row of the rules' table. */
const CODE = /(?:(?:Error|Problem|Self)::\w+\(\s*(?:[\w:]+,\s*)?|refuse\(|^ {4}\w+ )"([a-z_]+)"/gm;

/** Only a request that the page never makes can meet these. */
const FOR_PROGRAMS = [
  "idempotency_key_reused",
  "invalid_answer",
  "invalid_batch",
  "invalid_challenge",
  "invalid_cursor",
  "invalid_draw_rules",
  "invalid_idempotency_key",
  "invalid_lesson",
  "invalid_level",
  "invalid_load_key",
  "invalid_opponent",
  "invalid_place",
  "invalid_question",
  "invalid_report",
  "invalid_request_id",
  "invalid_result",
  "invalid_seats",
  "invalid_stars",
  "invalid_withdrawal",
  "method_not_allowed",
  "not_ready",
  "refresh_token_required",
  "route_not_found",
  "sign_in_required",
  "too_many_lessons",
  "unknown_command",
];

test("every refusal that a player can meet has a sentence in the catalogue", () => {
  const codes = Object.values(server).flatMap((source) =>
    [...source.matchAll(CODE)].map(([, code = ""]) => code),
  );
  expect(codes).toEqual(expect.arrayContaining(["name_taken", "invalid_fen", "too_far"]));
  const known = [...Object.keys(en.problems), ...Object.keys(en.refusals), ...FOR_PROGRAMS];
  expect([...new Set(codes)].filter((code) => !known.includes(code))).toEqual([]);
});

test.each([
  [{ code: "newer_than_the_page", detail: "The server's words." }, /^The server's words\.$/],
  [{ code: "too_many_guesses", status: 429, retry_after_s: 61 }, /Try again in 2 minutes\.$/],
  [{ code: "banned", detail: "This account is banned for good." }, /is banned\.$/],
])("%j is explained", (refusal, sentence) => {
  expect(explain(new Problem({ status: 403, detail: "", ...refusal }))).toMatch(sentence);
});
