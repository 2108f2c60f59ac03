// Turns the server's codes and parameters into sentences in the player's language.

import { Problem } from "../api/problem";
import type { Side } from "../api/types";
import { t } from "./";
import { formatMoment } from "./dates";
import type { FaultValues } from "./en/site/fileFaults";
import { lookUp } from "./lookup";

type Params = Problem["params"];

const WITH_FAULT = ["invalid_pdn", "invalid_fen", "invalid_tree"];

/** The parameters as they are written in a sentence. One that the server left out is empty. */
function valuesOf(params: Params): FaultValues {
  function write(name: string): string {
    const value = params[name];
    if (Array.isArray(value)) return value.join(", ");
    if (typeof value === "number") return value.toLocaleString(t.locale);
    if (typeof value !== "string") return "";
    if (name === "side") return t.side(value as Side);
    if (name === "variant" || name === "fits") return lookUp(t.variants, value)?.name ?? value;
    return value;
  }
  return new Proxy({} as FaultValues, { get: (_, name) => write(String(name)) });
}

function sentenceFor(code: string, params: Params): string | undefined {
  const { until, reason } = params;
  if (typeof until === "string") {
    if (code === "banned") return t.account.bannedUntil(formatMoment(until));
    if (code === "muted") return t.account.mutedUntil(formatMoment(until));
  }
  // The `reason` of a refused file or FEN is the code of its fault.
  const fault =
    WITH_FAULT.includes(code) && typeof reason === "string"
      ? sentenceFor(reason, { ...params, reason: undefined })
      : undefined;
  const withValues =
    lookUp(t.limits, `${code}/${String(reason)}`) ??
    lookUp(t.limits, code) ??
    lookUp(t.fileFaults, code);
  return (
    fault ?? withValues?.(valuesOf(params)) ?? lookUp(t.refusals, code) ?? lookUp(t.problems, code)
  );
}

/** Why a request failed. The server's English is used only for a code that this page lacks. */
export function explain({ code, params, status, message, retryAfterMs }: Problem): string {
  const sentence = sentenceFor(code, params);
  if (!sentence) return message;
  return status === 429 ? `${sentence} ${t.shell.tryAgainIn(retryAfterMs / 1000)}` : sentence;
}

/** A fault or warning in an opened file, with the move that it is about and what caused it. */
export function explainFileRemark(code: string, params: Params): string | undefined {
  const sentence = sentenceFor(code, params);
  if (!sentence) return undefined;
  const { move, cause, fits } = valuesOf(params);
  const words = t.fileContext;
  const place = move && code !== "pdn_single_jump_assumed" ? words.move(move) : "";
  const parts = cause ? [sentence, place, sentenceFor(cause, params)] : [place, sentence];
  return [...parts, fits && words.fits(fits)].filter(Boolean).join(" ");
}
