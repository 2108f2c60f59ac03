// A request that carries a key acts once, however often it is sent with that key.
import { Problem } from "./problem";

/** After this long, the same request is meant as a new one. */
export const REPEAT_MS = 10 * 60_000;

/** The keys of requests that got no answer, and so may or may not have been carried out. */
const unconfirmedKeys = new Map<string, string>();

/** `randomUUID` is missing from pages served over plain HTTP on a home network. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Sends a request with a new key, or with the last one if the player is trying it again. */
export async function withIdempotencyKey<T>(
  request: object,
  send: (key: string) => Promise<T>,
): Promise<T> {
  const name = JSON.stringify(request);
  const key = unconfirmedKeys.get(name) ?? newKey();
  unconfirmedKeys.delete(name);
  try {
    return await send(key);
  } catch (error) {
    if (error instanceof Problem && error.transient) {
      unconfirmedKeys.set(name, key);
      setTimeout(
        () => unconfirmedKeys.get(name) === key && unconfirmedKeys.delete(name),
        REPEAT_MS,
      );
    }
    throw error;
  }
}
