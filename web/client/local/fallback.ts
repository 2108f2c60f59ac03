// Chooses between the server and the WebAssembly module, for work that either can do.
import { Problem } from "../api/problem";
import { findVariant } from "../api/resources/variants";
import { socket } from "../api/socket/connection";

/** If the server has not answered by then, a ping finds out whether it is slow or away. */
const PATIENCE_MS = 2000;

/** Whether the server gave no answer, or the module could not be fetched. */
export const isUnavailable = (error: unknown) => error instanceof Problem && error.outage;

/** The module lacks an operator's boards, so it counts as unavailable for them. */
export function requireBuiltIn(variant: string): void {
  if (!findVariant(variant)?.built_in) throw Problem.unreachable();
}

/** A network that drops everything gives no error until the request's long timeout. */
function unlessSilent<T>(answer: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const ping = () => void socket.request({ type: "ping" }).catch(reject);
    const timer = setTimeout(ping, PATIENCE_MS);
    void answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Asks the module, and the server if the module is unavailable. */
export async function localOrServer<T>(
  local: () => Promise<T>,
  server: () => Promise<T>,
): Promise<T> {
  try {
    return await local();
  } catch (error) {
    if (!isUnavailable(error)) throw error;
    return server();
  }
}

/**
 * Asks the server, and the module if the server cannot be reached. `onLateAnswer` gets what the
 * server sends after the module's answer was taken in its place.
 */
export async function serverOrLocal<T>(
  server: () => Promise<T>,
  local: () => Promise<T>,
  onLateAnswer?: (answer: T) => unknown,
): Promise<T> {
  if (socket.status.peek() === "offline") return localOrServer(local, server);
  const asking = server();
  try {
    return await unlessSilent(asking);
  } catch (error) {
    if (!isUnavailable(error)) throw error;
  }
  async function replace() {
    const answer = await local();
    asking.then(onLateAnswer).catch(() => undefined);
    return answer;
  }
  return localOrServer(replace, () => asking);
}
