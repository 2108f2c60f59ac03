import { computed, signal } from "@preact/signals";
import { Problem } from "../api/problem";
import { settingsApi } from "../api/resources/settings";
import { myId } from "../api/session";
import { myPart, socket } from "../api/socket/connection";
import type { Settings } from "../api/types";
import { stored } from "../browser/stored";

/** The settings as the server last sent them, or the server's defaults until it first does. */
const saved = stored<Settings>("settings", {
  side: "random",
  piece_set: "classic",
  board_theme: "wood",
  computer_level: 3,
  auto_move: false,
  show_captured: true,
  show_history: true,
  sound: true,
  refuse_invitations: false,
  notify_your_turn: true,
  notify_low_time: true,
  notify_challenges: true,
  notify_messages: true,
  notify_friends: true,
  notify_clubs: true,
  notify_by_email: false,
  language: "auto",
});

/** Changes that the server has yet to confirm. They outlive a lost connection and a reload. */
const unsaved = stored<Partial<Settings>>("unsaved-settings", {});

export const settings = computed<Settings>(() => ({ ...saved.value, ...unsaved.value }));

/** Why the latest change is not on the server. */
export const settingsProblem = signal<Problem | undefined>(undefined);

async function sendUnsaved(): Promise<void> {
  const [user, sent] = [myId.peek(), unsaved.peek()];
  if (Object.keys(sent).length === 0) return;
  try {
    await settingsApi.change(sent);
    if (user !== myId.peek()) return;
    saved.value = { ...saved.peek(), ...sent };
    settingsProblem.value = undefined;
  } catch (error) {
    settingsProblem.value = Problem.from(error);
    if (settingsProblem.value.transient) return;
  }
  if (unsaved.peek() === sent) unsaved.value = {};
}

let queue = Promise.resolve();

/** Sends one request at a time, so that an earlier change never overtakes a later one. */
function save(): void {
  queue = queue.then(sendUnsaved);
}

/** The change takes effect at once, and reaches the server as soon as it can. */
export function changeSettings(patch: Partial<Settings>): void {
  unsaved.value = { ...unsaved.peek(), ...patch };
  save();
}

/** Keeps the settings as the server pushes them, for the life of the page. */
export function followSettings(): void {
  myPart("settings").subscribe((received) => {
    if (!received) return;
    const known = saved.peek();
    // Somebody who has never chosen a language keeps the one that this browser was showing.
    const { language = "auto" } = received;
    saved.value = {
      ...known,
      ...received,
      language: language === "auto" ? known.language : language,
    };
  });
  socket.listen({ connected: save });
}
