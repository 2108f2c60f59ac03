import { readLines } from "./jsonLines";
import { Problem } from "./problem";
import type { ProblemBody } from "./types";

export const API_ROOT = "/api/v1";
const TIMEOUT_MS = 15_000;
/** This matches how long the server waits for an upload. */
const FILE_TIMEOUT_MS = 120_000;

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

export interface Options {
  body?: object;
  /** Sent as it is, in place of a JSON body. */
  file?: Blob;
  /** Asks for the answer as a `Blob`. */
  download?: boolean;
  /** Takes the answer as a stream of JSON lines. */
  onLines?: (values: unknown[]) => void;
  /** Gives the request the long timeout of a file, for work that waits for the engine. */
  slow?: boolean;
  signal?: AbortSignal;
  token?: string;
  idempotencyKey?: string;
}

function isProblem(answer: unknown): answer is ProblemBody {
  const { status, code } = (answer ?? {}) as Partial<ProblemBody>;
  return typeof status === "number" && typeof code === "string";
}

/** Some proxies write their errors in JSON too, which must not pass for the server's refusal. */
export const refusalIn = (answer: unknown) =>
  isProblem(answer) ? Problem.refusal(answer) : Problem.unreachable();

const hasBody = ({ status, headers }: Response) =>
  status === 202 ? headers.has("Content-Type") : status !== 204;

/** One request to the API. Every failure is a `Problem`. */
export async function http<T>(method: Method, path: string, options: Options = {}): Promise<T> {
  // By this header the server knows our own page behind any proxy, and lets it use its cookies.
  // A GET needs none, and with one it could not take the answer that index.html preloads.
  const headers = new Headers(method === "GET" ? {} : { "X-Requested-With": "Damka" });
  if (options.body) headers.set("Content-Type", "application/json");
  if (options.token) headers.set("Authorization", `Bearer ${options.token}`);
  if (options.idempotencyKey) headers.set("Idempotency-Key", options.idempotencyKey);

  const needsLongTimeout = options.file ?? options.download ?? options.slow;
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(abort, needsLongTimeout ? FILE_TIMEOUT_MS : TIMEOUT_MS);
  options.signal?.addEventListener("abort", abort);
  if (options.signal?.aborted) abort();

  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(API_ROOT + path, {
      method,
      headers,
      body: options.file ?? (options.body && JSON.stringify(options.body)),
      signal: request.signal,
    });
    if (options.download && response.ok) answer = await response.blob();
    else if (options.onLines && response.ok) await readLines(response, options.onLines);
    else if (hasBody(response)) answer = await response.json();
  } catch {
    // An answer that is not JSON comes from a proxy that could not reach the server either.
    throw Problem.unreachable();
  } finally {
    clearTimeout(timer);
    options.signal?.removeEventListener("abort", abort);
  }
  if (response.ok) return answer as T;
  throw refusalIn(answer);
}
