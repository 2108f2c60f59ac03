import { expect, test } from "vitest";
import { matchLanguage } from "./matchLanguage";
import { count } from "./ru/grammar";

/** By file, so that words which load with their own screen are checked too. */
function byFile(modules: Record<string, object>): object {
  const areas = Object.entries(modules).filter(([file]) => !file.endsWith("/grammar.ts"));
  return Object.fromEntries(
    areas.map(([file, words]) => [file.replace(/^\.\/\w+/, ""), Object.values(words)]),
  );
}

const en = byFile(import.meta.glob(["./en.ts", "./en/**/*.ts"], { eager: true }));
const ru = byFile(import.meta.glob(["./ru.ts", "./ru/**/*.ts"], { eager: true }));

/** Names that Russian writes in Latin letters too. */
const LATIN =
  /\b(API|OpenAPI|HTTP|JSON|WebSocket|PDN|FEN|JPEG|PNG|WebP|PIN|QR|Enter|Escape|Authorization|Bearer|Frysk|Rust|Node|ru)\b/g;

/** Every string by its path. A function stands for the strings that are written in it. */
function strings(words: unknown, path = ""): [string, string][] {
  if (typeof words === "string") return [[path, words]];
  if (typeof words === "function") {
    const templates = [...String(words).matchAll(/`([^`]*)`/g)].map(([, text = ""]) => text);
    return [[path, templates.map(withoutGaps).join(" ") || "…"]];
  }
  return Object.entries(words as object).flatMap(([key, part]) => strings(part, `${path}.${key}`));
}

function withoutGaps(template: string): string {
  const shorter = template.replace(/\$?\{[^{}]*\}/g, "…");
  // What is left of a gap belongs to a template inside a template.
  return shorter === template ? template.replace(/\$\{.*|.*\}/gs, "…") : withoutGaps(shorter);
}

const paths = (words: object) =>
  strings(words)
    .map(([path]) => path)
    .sort();

test("both languages have the same strings", () => {
  expect(paths(ru)).toEqual(paths(en));
});

test("no string is empty", () => {
  expect([...strings(en), ...strings(ru)].filter(([, text]) => !text.trim())).toEqual([]);
});

test("no English is left in Russian", () => {
  expect(strings(ru).filter(([, text]) => /[a-z]{2}/i.test(text.replace(LATIN, "")))).toEqual([]);
});

test("the check sees English inside a sentence with gaps", () => {
  expect(strings({ title: (n: number) => `Level ${n}` })).toEqual([[".title", "Level …"]]);
});

test("a Russian noun agrees with its number", () => {
  const moves = [1, 2, 5, 11, 21].map((n) => count(n, "ход", "хода", "ходов"));
  expect(moves).toEqual(["1 ход", "2 хода", "5 ходов", "11 ходов", "21 ход"]);
});

test.each([
  [["auto", "ru-RU", "en"], "ru"],
  [["en", "ru"], "en"],
  [["auto", "nl", "RU"], "ru"],
  [["auto", "constructor"], "en"],
])("of %j the site speaks %s", (tags, language) => {
  expect(matchLanguage(tags)).toBe(language);
});
