import type { Message } from "../api/types";
import { t } from ".";
import { lookUp } from "./lookup";

/** What a message says: a set phrase in the reader's language, and anything else as it was typed. */
export function messageText({ phrase, text }: Pick<Message, "phrase" | "text">): string {
  return lookUp(t.phrases, phrase ?? "") ?? text;
}
