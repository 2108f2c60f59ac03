import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Problem } from "../api/problem";
import { t } from ".";
import { explain, explainFileRemark } from "./problems";

const read = (path: string) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");

/** The server's two tables of refusals. Each row starts with a name and a code. */
const TABLES = ["crates/types/src/refusal.rs", "crates/rules/src/route/move_error.rs"];
const CODE = /^ +[A-Z]\w+ "([a-z_]+)"/gm;

/** Only a request that the page never makes can meet these. */
const FOR_PROGRAMS = [
  "house_bot",
  "idempotency_key_reused",
  "invalid_answer",
  "invalid_batch",
  "invalid_body",
  "invalid_challenge",
  "invalid_cursor",
  "invalid_draw_rules",
  "invalid_frame",
  "invalid_idempotency_key",
  "invalid_lesson",
  "invalid_level",
  "invalid_load_key",
  "invalid_opponent",
  "invalid_path",
  "invalid_picture",
  "invalid_query",
  "invalid_question",
  "invalid_record",
  "invalid_report",
  "invalid_request_id",
  "invalid_result",
  "invalid_seats",
  "invalid_sharing",
  "invalid_stars",
  "invalid_withdrawal",
  "malformed_json",
  "method_not_allowed",
  "not_a_socket",
  "not_ready",
  "refresh_token_required",
  "route_not_found",
  "scope_required",
  "sign_in_required",
  "too_many_lessons",
  "unknown_topic",
];

const TRANSLATED = [t.problems, t.refusals, t.fileFaults, t.limits].flatMap(Object.keys);

test("every refusal that a player can meet has a sentence in the catalogue", () => {
  const codes = TABLES.map(read).flatMap((source) =>
    [...source.matchAll(CODE)].map(([, code = ""]) => code),
  );
  expect(codes).toEqual(expect.arrayContaining(["name_taken", "invalid_pdn", "too_far"]));
  const known = [...TRANSLATED, ...FOR_PROGRAMS];
  expect([...new Set(codes)].filter((code) => !known.includes(code))).toEqual([]);
});

test("every code that docs/pdn.md lists has a sentence in the catalogue", () => {
  const page = read("docs/pdn.md");
  const section = page.split(/^## /m).find((text) => text.startsWith("Codes")) ?? "";
  const codes = [...section.matchAll(/^\| `(\w+)`/gm)].map(([, code = ""]) => code);
  expect(codes).toContain("pdn_unclosed_comment");
  expect(codes.filter((code) => !TRANSLATED.includes(code))).toEqual([]);
});

test.each([
  ["fen_too_many_pieces", { side: "black", max: 12 }, "Black has more than 12 pieces."],
  [
    "path_blocked",
    { move: "2. a1-c3", fits: "turkish" },
    `Move 2. a1-c3. Another piece is in the way. The game would be legal as ${t.variants.turkish.name}.`,
  ],
  [
    "pdn_unplayable_variation",
    { cause: "pdn_unknown_square", square: "z9", move: "1... z9-a1" },
    "A variation cannot be played, and becomes a comment. Move 1... z9-a1. This board has no playable square “z9”.",
  ],
])("a file's %s is told from its parameters", (code, params, sentence) => {
  expect(explainFileRemark(code, params)).toBe(sentence);
});

test.each([
  [{ code: "newer_than_the_page", detail: "The server's words." }, /^The server's words\.$/],
  [{ code: "too_many_guesses", status: 429, retry_after_s: 61 }, /Try again in 2 minutes\.$/],
  [{ code: "banned", detail: "Banned until 2030-06-15 12:00:00." }, /is banned\.$/],
  [{ code: "banned", params: { until: "2030-06-15T12:00:00Z" } }, /banned until 1\d Jun 2030/],
  [{ code: "invalid_fen", params: { reason: "fen_square_twice", square: "c3" } }, /^Square c3 is/],
  [{ code: "invalid_pdn", params: { reason: "empty" } }, /^This file has no game/],
  [{ code: "game_too_long", params: { reason: "plies", max: 1000 } }, /^At most 1,000 moves/],
  [{ code: "game_too_long", params: { reason: "changes" } }, /changed too often/],
  [{ code: "muted", params: { until: "2030-06-15T12:00:00Z" } }, /muted you until 1\d Jun 2030/],
])("%j is explained", (refusal, sentence) => {
  expect(explain(new Problem({ status: 403, ...refusal }))).toMatch(sentence);
});
