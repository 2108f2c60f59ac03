// What can be told to be wrong with a translation without knowing its language.
import { TYPE } from "@formatjs/icu-messageformat-parser";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LOCALES, partNames, readPart, type Source } from "./files.ts";
import { glossaryFaults } from "./glossary.ts";
import { allElements, argumentsOf, parseMessage, type Elements } from "./icu.ts";

/** Names that every language writes as English does. */
const NAMES =
  /\b(API|OpenAPI|HTTP|JSON|WebSocket|GIF|GMI|PDN|FEN|CSV|TRF|GameType|BoardLayout|Result|JPEG|PNG|WebP|PIN|QR|Enter|Escape|Ctrl|Alt|Authorization|Bearer|Frysk|Hub|JavaScript|Rust|Node|Damka)\b/g;

/** A run of this many English words is not a coincidence. */
const LEFTOVER_WORDS = 4;

function flatten(source: Source, prefix = ""): [key: string, message: unknown][] {
  return Object.entries<unknown>(source).flatMap(([key, part]) =>
    part && typeof part === "object"
      ? flatten(part as Source, `${prefix}${key}.`)
      : [[prefix + key, part]],
  );
}

function wordsIn(elements: Elements): string[] {
  const texts = allElements(elements).map((it) => (it.type === TYPE.literal ? it.value : ""));
  const text = texts.join(" ").replace(NAMES, "");
  return text.match(/\p{L}{2,}/gu) ?? [];
}

function* argumentFaults(english: Elements, own: Elements): Generator<string> {
  const [wanted, found] = [argumentsOf(english), argumentsOf(own)];
  for (const name of found.keys()) if (!wanted.has(name)) yield `has an unknown {${name}}`;
  for (const [name, { kind }] of wanted) {
    const argument = found.get(name);
    if (!argument) yield `lacks {${name}}`;
    else if (argument.kind !== kind) yield `must use {${name}} as a ${kind}`;
  }
  for (const element of allElements(own)) {
    if (element.type !== TYPE.select) continue;
    const cases = [...(wanted.get(element.value)?.cases ?? []), "other"];
    if (Object.keys(element.options).sort().join() !== cases.toSorted().join()) {
      yield `needs exactly these cases of {${element.value}}: ${cases.join(", ")}`;
    }
  }
}

function* pluralFaults(own: Elements, tag: string): Generator<string> {
  for (const element of allElements(own)) {
    if (element.type !== TYPE.plural) continue;
    const rules = new Intl.PluralRules(tag, { type: element.pluralType });
    const wanted = rules.resolvedOptions().pluralCategories.sort();
    const found = Object.keys(element.options).filter((form) => !form.startsWith("="));
    if (found.sort().join() !== wanted.join()) {
      yield `needs exactly these plural forms of {${element.value}}: ${wanted.join(", ")}`;
    }
  }
}

function hasEnglish(english: string[], own: string[], tag: string): boolean {
  if (new Intl.Locale(tag).maximize().script !== "Latn") return /[a-z]{2}/i.test(own.join(" "));
  const text = ` ${own.join(" ")} `;
  return english.some((_, at) => {
    const run = english.slice(at, at + LEFTOVER_WORDS);
    return run.length === LEFTOVER_WORDS && text.includes(` ${run.join(" ")} `);
  });
}

function* messageFaults(
  original: string,
  message: unknown,
  tag: string,
  alike: boolean,
): Generator<string> {
  if (typeof message !== "string" || !message.trim()) {
    yield "is missing";
    return;
  }
  let own: Elements;
  try {
    own = parseMessage(message);
  } catch (error) {
    yield `is not valid ICU (${String(error)})`;
    return;
  }
  const english = parseMessage(original);
  yield* pluralFaults(own, tag);
  if (tag === "en") return;
  yield* argumentFaults(english, own);
  const [before, after] = [wordsIn(english), wordsIn(own)];
  const same = before.length > 0 && before.join() === after.join();
  if (alike) return;
  if (same) yield "is still English; if that is right, list it in same-as-english.txt";
  else if (hasEnglish(before, after, tag)) yield "has English left in it";
}

/** `alike` has the keys of messages that are rightly spelt as in English, such as "Blitz". */
export function partFaults(english: Source, own: Source, tag: string, alike: string[] = []) {
  const [originals, messages] = [new Map(flatten(english)), new Map(flatten(own))];
  return [...new Set([...originals.keys(), ...messages.keys()])].flatMap((key) => {
    const original = originals.get(key);
    if (typeof original !== "string") return `${key} is not a message in English`;
    const faults = new Set(messageFaults(original, messages.get(key), tag, alike.includes(key)));
    return [...faults].map((fault) => `${key} ${fault}`);
  });
}

function readText(tag: string, name: string): string {
  const file = join(LOCALES, tag, name);
  return existsSync(file) ? readFileSync(file, "utf8") : "";
}

export function languageFaults(tag: string): string[] {
  const [parts, own] = [partNames(), partNames(tag)];
  const alike = readText(tag, "same-as-english.txt").split(/\r?\n/);
  const inParts = [...new Set([...parts, ...own])].flatMap((part) => {
    if (!own.includes(part)) return `${part}.json is missing`;
    const keys = alike.flatMap((line) => line.match(`^${part}:(.+)`)?.[1] ?? []);
    const faults = partFaults(readPart("en", part), readPart(tag, part), tag, keys);
    return faults.map((fault) => `${part}:${fault}`);
  });
  const inGlossary = glossaryFaults(readText("en", "glossary.csv"), readText(tag, "glossary.csv"));
  return [...inParts, ...inGlossary].map((fault) => `${tag} ${fault}`);
}
