import type { Problem } from "../api/problem";
import { t } from ".";
import { formatMoment } from "./dates";
import { lookUp } from "./lookup";

/** The end of a ban is told nowhere but in the refusal's own sentence. */
const TIME = /\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d/;

/** Our own sentence for a known code, which can be translated; else the server's. */
export function explain({ code, status, message, retryAfterMs }: Problem): string {
  const banEnd = code === "banned" && TIME.exec(message)?.[0];
  if (banEnd) return t.account.bannedUntil(formatMoment(`${banEnd.replace(" ", "T")}Z`));
  const sentence = lookUp(t.refusals, code) ?? lookUp(t.problems, code);
  if (!sentence) return message;
  return status === 429 ? `${sentence} ${t.shell.tryAgainIn(retryAfterMs / 1000)}` : sentence;
}
