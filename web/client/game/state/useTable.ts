import { useEffect, useState } from "preact/hooks";
import { socket } from "../../api/socket/connection";
import type { Game } from "../../api/types";
import { Table } from "./table";

/** Follows a game from this state on while the component is mounted. Key the component by the game. */
export function useTable(first: Game): Table {
  const [table] = useState(() => new Table(first, socket));
  useEffect(() => table.follow(), [table]);
  return table;
}
