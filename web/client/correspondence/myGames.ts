// The player's correspondence games in play.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { correspondenceApi } from "../api/resources/correspondence";
import { retry } from "../api/retry";
import { myId } from "../api/session";
import { FULL_GAME_LIST, myGames } from "../api/socket/connection";
import type { Game } from "../api/types";
import { awaits, byUrgency, isCorrespondence } from "./deadline";

/** All of a user's games, fetched when the socket's list is full and so may lack the oldest. */
const fetched = signal<{ user: string | undefined; games: Game[] } | undefined>(undefined);
/** The socket's list that the last fetch was made for. */
let fetchedFor: Game[] | undefined;

async function fetchAll(listed: Game[]): Promise<void> {
  const [user, games] = [myId.peek(), [] as Game[]];
  let cursor: string | undefined;
  do {
    const page = await retry(() => correspondenceApi.unfinishedGames(cursor), 3);
    if (fetchedFor !== listed) return;
    games.push(...page.items);
    cursor = page.next ?? undefined;
  } while (cursor);
  fetched.value = { user, games };
}

function useUnfinishedGames(wanted: boolean): Game[] | undefined {
  const listed = wanted ? myGames.value : undefined;
  const full = listed && listed.length >= FULL_GAME_LIST ? listed : undefined;
  useEffect(() => {
    if (!full || fetchedFor === full) return;
    fetchedFor = full;
    // The newest games show meanwhile, and the next screen or change of the list tries again.
    fetchAll(full).catch(() => (fetchedFor = undefined));
  }, [full]);

  if (!full || fetched.value?.user !== myId.value) return listed;
  const newest = new Set(full.map(({ id }) => id));
  return [...full, ...(fetched.value?.games ?? []).filter(({ id }) => !newest.has(id))];
}

/** The most urgent comes first. `games` is undefined until the server has listed them. */
export function useCorrespondenceGames(wanted = true): { games?: Game[]; waiting: Game[] } {
  const all = useUnfinishedGames(wanted);
  const games = all && byUrgency(all.filter(isCorrespondence), myId.value);
  return { games, waiting: games?.filter((game) => awaits(game, myId.value)) ?? [] };
}
