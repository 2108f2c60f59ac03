import { useEffect } from "preact/hooks";
import { myId } from "../api/session";
import { myGames, socket } from "../api/socket/connection";
import { storedMap } from "../browser/storedMap";
import { isCorrespondence } from "../correspondence/deadline";
import { lazy } from "../ui/lazy";

const HomeGames = lazy(() => import("../correspondence/HomeGames"), "HomeGames");

/** The users who had correspondence games when this browser last heard. */
const players = storedMap<true>("plays-correspondence");

/**
 * The place of the player's correspondence games. It is kept free from the start for one who had
 * some last time, so that the buttons below do not move from under the pointer when they arrive.
 */
export function CorrespondenceRow() {
  const user = myId.value;
  const has = myGames.value?.some(isCorrespondence);
  useEffect(() => {
    if (!user || has === undefined) return;
    if (has) players.set(user, true);
    else players.delete(user);
  }, [user, has]);

  const expected = socket.status.value !== "offline" && players.entries.value.has(user ?? "");
  if (!(has ?? expected)) return null;
  return (
    <div class="home__correspondence">
      <HomeGames />
    </div>
  );
}
