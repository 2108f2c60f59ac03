import { http, type Method, type Options } from "./http";
import { newKey, withIdempotencyKey } from "./idempotency";
import { Problem } from "./problem";
import { retry } from "./retry";
import { accessToken, myId, renewToken } from "./session";
import type { Page } from "./types";

interface AuthorizedOptions extends Options {
  /** The id of the only user in whose name it may be sent. A new token may be somebody else's. */
  onlyAs?: string;
}

/**
 * Sends a request with the player's token, and once more with a new token if that one is refused.
 */
export async function withToken<T>(send: (token: string) => Promise<T>): Promise<T> {
  const token = await accessToken();
  try {
    return await send(token);
  } catch (error) {
    if (!(error instanceof Problem && error.tokenRefused)) throw error;
    return send(await renewToken());
  }
}

export function authorized<T>(
  method: Method,
  path: string,
  { onlyAs, ...options }: AuthorizedOptions = {},
): Promise<T> {
  return withToken((token) => {
    if (onlyAs !== undefined && onlyAs !== myId.peek()) throw Problem.unreachable();
    return http<T>(method, path, { ...options, token });
  });
}

/** Sends a request that changes something, with retries. Its key makes a repeat act only once. */
export function command<T>(
  method: Method,
  path: string,
  body?: object,
  idempotencyKey = newKey(),
): Promise<T> {
  return retry(() => authorized<T>(method, path, { body, idempotencyKey }), 3);
}

/** Like `command`, but if every attempt fails, the player's own next try reuses the key. */
export function create<T>(path: string, body: object): Promise<T> {
  return withIdempotencyKey({ path, body }, (key) => command<T>("POST", path, body, key));
}

/** Gets one page of a list. */
export function getPage<T>(path: string, fields: QueryFields = {}): Promise<Page<T>> {
  return authorized("GET", path + query(fields));
}

type QueryFields = Record<string, string | number | boolean | undefined>;

/** A query string with its question mark, without the fields that are undefined. */
export function query(fields: QueryFields): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  const text = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return text && `?${text}`;
}
