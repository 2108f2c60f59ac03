import { useEffect, useState } from "preact/hooks";
import { gameCommands } from "../../api/resources/games";
import { myGames, socket } from "../../api/socket/connection";
import type { Game } from "../../api/types";
import { isCorrespondence } from "../../correspondence/deadline";
import type { Host } from "./host";
import { Table } from "./table";

export const serverHost: Host = {
  listen: (listener) => socket.listen(listener),
  request: (frame) => socket.request(frame),
  commands: gameCommands,
};

/** Follows a game from this state on while the component is mounted. Key the component by the game. */
export function useTable(first: Game, host = serverHost): Table {
  const [table] = useState(() => new Table(first, host));
  useEffect(() => table.follow(), [table]);
  // A holiday moves a deadline without a frame for the game, but the player's list has the news.
  useEffect(
    () =>
      myGames.subscribe((games) => {
        const listed = games?.find(({ id }) => id === table.game.peek().id);
        if (listed && isCorrespondence(listed)) table.update(listed);
      }),
    [table],
  );
  return table;
}
