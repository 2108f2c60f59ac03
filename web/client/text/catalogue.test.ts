import { join } from "node:path";
import { expect, test } from "vitest";
import { PLACEHOLDER, sampleArguments } from "../fixtures/sampleArguments";
import { matchLanguage } from "./matchLanguage";
import { count } from "./ru/grammar";

// The files are read one by one, so that words which load with their own screen are checked too.
const enFiles = import.meta.glob<object>(["./en.ts", "./en/*/*.ts"], { eager: true });
const ruFiles = import.meta.glob<object>(["./ru.ts", "./ru/*/*.ts"], { eager: true });
const samples = sampleArguments(
  Object.keys(enFiles).map((file) => join(import.meta.dirname, file)),
);

/** Every export of a language's files. The catalogue itself is `en` in either language. */
function wordsIn(files: Record<string, object>): object {
  const exported = Object.values(files).flatMap((file) => Object.entries<unknown>({ ...file }));
  return Object.fromEntries(exported.map(([name, words]) => [name === "ru" ? "en" : name, words]));
}

/** Names that Russian writes in Latin letters too. */
const LATIN =
  /\b(API|OpenAPI|HTTP|JSON|WebSocket|PDN|FEN|GameType|BoardLayout|Result|JPEG|PNG|WebP|PIN|QR|Enter|Escape|Authorization|Bearer|Frysk|Rust|Node|ru)\b/g;

/** Every message by its path. A function gives one for each sample of its arguments. */
function messages(words: unknown, path = ""): [path: string, text: unknown][] {
  if (typeof words === "function") {
    const calls = samples.get(path);
    if (!calls) throw new Error(`No arguments are known for ${path}.`);
    const message = words as (...values: unknown[]) => unknown;
    return calls.map((values, call) => [`${path}(${call})`, message(...values)]);
  }
  if (typeof words !== "object" || words === null) return [[path, words]];
  return Object.entries(words).flatMap(([key, part]) =>
    messages(part, path ? `${path}.${key}` : key),
  );
}

const placeholdersIn = (text: unknown) =>
  [...new Set(String(text).match(PLACEHOLDER))].sort().join();

/** What is wrong with a pair of catalogues. */
function faults(english: object, russian: object): string[] {
  const [en, ru] = [new Map(messages(english)), new Map(messages(russian))];
  return [...new Set([...en.keys(), ...ru.keys()])].flatMap((path) => {
    const texts = [en.get(path), ru.get(path)];
    if (!texts.every((text) => typeof text === "string" && text.trim()))
      return `${path} is missing`;
    if (/undefined|NaN|\[object |\bnull\b/.test(texts.join())) return `${path} has a broken gap`;
    if (/[a-z]{2}/i.test(String(texts[1]).replace(LATIN, "")))
      return `${path} has English in Russian`;
    if (placeholdersIn(texts[0]) !== placeholdersIn(texts[1])) return `${path} drops an argument`;
    return [];
  });
}

test("every message is whole in both languages, and no English is left in Russian", () => {
  expect(faults(wordsIn(enFiles), wordsIn(ruFiles))).toEqual([]);
});

test.each([
  ["is missing", () => ""],
  ["is missing", () => undefined],
  ["has a broken gap", (name: string) => `Ждём ${name} ${String(name[99])}`],
  ["has English in Russian", (name: string) => "Waiting for " + name],
  ["drops an argument", () => "Ждём игрока"],
])("the check fails for a function whose message %s", (fault, waitingFor) => {
  const english = { challenge: { waitingFor: (name: string) => `Waiting for ${name}` } };
  expect(faults(english, { challenge: { waitingFor } })).toEqual([
    `challenge.waitingFor(0) ${fault}`,
  ]);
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
