import { http, type Method, type Options } from "./http";
import { newKey, withIdempotencyKey } from "./idempotency";
import { Problem } from "./problem";
import { retry } from "./retry";
import { accessToken, renewToken } from "./session";

/** A request as whoever is playing. */
export async function authorized<T>(method: Method, path: string, options?: Options): Promise<T> {
  const token = await accessToken();
  try {
    return await http<T>(method, path, { ...options, token });
  } catch (error) {
    if (!(error instanceof Problem && error.status === 401)) throw error;
    return http<T>(method, path, { ...options, token: await renewToken() });
  }
}

/** The key makes a second attempt safe when the first one's answer was lost. */
export function command<T>(
  method: Method,
  path: string,
  body?: object,
  idempotencyKey = newKey(),
): Promise<T> {
  return retry(() => authorized<T>(method, path, { body, idempotencyKey }), 3);
}

/** If every attempt fails, the player's own next try is safe as well. */
export function create<T>(path: string, body: object): Promise<T> {
  return withIdempotencyKey({ path, body }, (key) => command<T>("POST", path, body, key));
}

/** A query string with its question mark, without the fields that are undefined. */
export function query(fields: Record<string, string | number | boolean | undefined>): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  const text = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return text && `?${text}`;
}
