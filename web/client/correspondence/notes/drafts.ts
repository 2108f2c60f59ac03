// Notes stay in the browser from each keystroke until the server has them.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Problem } from "../../api/problem";
import { correspondenceApi } from "../../api/resources/correspondence";
import { retry } from "../../api/retry";
import { myId } from "../../api/session";
import { socket } from "../../api/socket/connection";
import { storedMap } from "../../browser/storedMap";
import { mergeNotes } from "./merge";

interface Draft {
  user: string;
  game: string;
  text: string;
  /** What the server was last known to have. Anything else there was written on another device. */
  base: string;
}

/** What the server has of a game's notes, and why it has not taken the draft. */
interface Known {
  text?: string;
  problem?: Problem;
}

const drafts = storedMap<Draft>("note-drafts");
const known = signal<Record<string, Known | undefined>>({});
let queue = Promise.resolve();

const keyOf = (user: string, game: string) => `${user}/${game}`;
const draftAt = (key: string) => drafts.entries.peek().get(key);

function learn(key: string, news: Known): void {
  known.value = { ...known.peek(), [key]: { text: known.peek()[key]?.text, ...news } };
}

/** Fetches a game's notes, and sends its draft if it has one. */
async function exchange(user: string, game: string): Promise<void> {
  const key = keyOf(user, game);
  const { text: held } = await correspondenceApi.notes(game, user);
  const draft = draftAt(key);
  if (!draft) {
    learn(key, { text: held });
    return;
  }
  const text = mergeNotes(draft.base, draft.text, held);
  drafts.set(key, { ...draft, text, base: held });
  await correspondenceApi.saveNotes(game, text, user);
  learn(key, { text });
  // The player may have typed on meanwhile.
  const latest = draftAt(key);
  if (latest && latest.text !== text) drafts.set(key, { ...latest, base: text });
  else drafts.delete(key);
}

/** Exchanges run one at a time, so that an older text never overtakes a newer one. */
export function syncNotes(user: string, game: string): void {
  queue = queue
    .then(() => retry(() => exchange(user, game), 3))
    .catch((error: unknown) => learn(keyOf(user, game), { problem: Problem.from(error) }));
}

/** `text` is undefined until the notes have been fetched, unless there is a draft. */
export function notesOf(user: string, game: string): Known & { unsent: boolean } {
  const key = keyOf(user, game);
  const [draft, saved] = [drafts.entries.value.get(key), known.value[key]];
  return { text: draft?.text ?? saved?.text, problem: saved?.problem, unsent: Boolean(draft) };
}

export function editNotes(user: string, game: string, text: string): void {
  const key = keyOf(user, game);
  const base = draftAt(key)?.base ?? known.peek()[key]?.text ?? "";
  drafts.set(key, { user, game, text, base });
}

export function sendDrafts(): void {
  for (const { user, game } of drafts.entries.peek().values()) {
    if (user === myId.peek()) syncNotes(user, game);
  }
}

/** Sends the drafts that a closed tab or a lost connection left behind, whenever the socket is up. */
export function useUnsentNotes(wanted = true): void {
  useEffect(() => {
    if (wanted) return socket.status.subscribe((status) => status === "online" && sendDrafts());
  }, [wanted]);
}
