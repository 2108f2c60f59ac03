// Turns a language's files into what a browser fetches: parsed messages, with English in the gaps.
import { TYPE } from "@formatjs/icu-messageformat-parser";
import type { Bundle } from "../client/text/format.ts";
import { partNames, readPart, type Source } from "./files.ts";
import { parseMessage } from "./icu.ts";
import { PSEUDO_TAGS, pseudoMessage } from "./pseudo.ts";

/** Each of these parts loads with its screens. All the others make up `main`, which is `t`. */
const SCREEN_PARTS = [
  "admin",
  "analysis",
  "bots",
  "classes",
  "clubs",
  "correspondence",
  "course",
  "friends",
  "library",
  "moderation",
  "notifications",
  "personal",
  "puzzles",
  "reference",
  "rules",
  "showing",
  "signIn",
  "studies",
  "tournament",
  "tournaments",
  "watch",
];

export const BUNDLES = ["main", ...SCREEN_PARTS];

export function readBundle(tag: string, bundle: string): Source {
  if (bundle !== "main") return readPart(tag, bundle);
  const parts = partNames().filter((part) => !SCREEN_PARTS.includes(part));
  return Object.fromEntries(parts.flatMap((part) => Object.entries(readPart(tag, part))));
}

function compileMessage(message: string, tag: string): Bundle[string] {
  const parsed = parseMessage(message);
  const elements = PSEUDO_TAGS.includes(tag) ? pseudoMessage(parsed) : parsed;
  const [first] = elements;
  return elements.length === 1 && first?.type === TYPE.literal ? first.value : elements;
}

export function compile(english: Source, translated: Source, tag: string): Bundle {
  const entries = Object.entries(english).map(([key, original]): [string, Bundle[string]] => {
    const own = translated[key];
    if (typeof original !== "string") {
      return [key, compile(original, typeof own === "object" ? own : {}, tag)];
    }
    // Weblate writes a message that is not translated yet as an empty one.
    const message = typeof own === "string" && own ? own : original;
    try {
      return [key, compileMessage(message, tag)];
    } catch (cause) {
      throw new Error(`In ${tag}, ${key} is not valid ICU: ${message}`, { cause });
    }
  });
  return Object.fromEntries(entries);
}

export const compileBundle = (tag: string, bundle: string): Bundle =>
  compile(readBundle("en", bundle), readBundle(tag, bundle), tag);
