// Starts the page with the server if it answers, and otherwise with what the browser remembers.
import { Problem } from "../api/problem";
import { loadVariants, recallVariants } from "../api/resources/variants";
import { retry } from "../api/retry";
import { accessToken, hasLastUser, recallUser } from "../api/session";
import { socket } from "../api/socket/connection";
import { loadLocalPlay } from "../local/games/createGame";
import { forgetAbsentUsers } from "../local/userChange";

/** How long a browser that could start alone waits for the server. */
const PATIENCE_MS = 2000;
/** The first screen and its font get the network to themselves for this long. */
const STORING_DELAY_MS = 1000;

const askServer = (attempts: number) =>
  Promise.all([retry(loadVariants, attempts), retry(accessToken, attempts)]);

function startAlone(error: unknown): void {
  if (!Problem.from(error).transient) throw error;
  recallUser();
  const stop = socket.listen({
    // If this fails, the next connection tries again.
    connected: () => void loadVariants().then(stop, () => undefined),
  });
}

async function prepareForOffline(): Promise<void> {
  const [{ keepStored }, { followPush }] = await Promise.all([
    import("./storage"),
    import("../notifications/push/subscription"),
    loadLocalPlay(),
  ]);
  followPush();
  setTimeout(keepStored, STORING_DELAY_MS);
  await forgetAbsentUsers();
}

/** Every screen needs the variants and a user, if only a guest. */
export async function start(): Promise<true> {
  if (hasLastUser() && recallVariants()) {
    const patience = new Promise((_, reject) =>
      setTimeout(reject, PATIENCE_MS, Problem.unreachable()),
    );
    await Promise.race([askServer(1), patience]).catch(startAlone);
  } else {
    await askServer(4);
  }
  // If the connection is lost first, the next visit does it.
  prepareForOffline().catch(() => undefined);
  return true;
}
