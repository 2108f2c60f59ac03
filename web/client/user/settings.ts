import { computed, signal } from "@preact/signals";
import { Problem } from "../api/problem";
import { settingsApi } from "../api/resources/settings";
import { myId } from "../api/session";
import { socket } from "../api/socket/connection";
import type { Settings } from "../api/types";
import { stored } from "../browser/stored";

/** The server's last answer. Its defaults stand in until the first. */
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
  language: "auto",
});

/** Changes that the server has yet to confirm. They outlive a lost connection and a reload. */
const unsaved = stored<Partial<Settings>>("unsaved-settings", {});

export const settings = computed<Settings>(() => ({ ...saved.value, ...unsaved.value }));

/** Why the latest change is not on the server. */
export const settingsProblem = signal<Problem | undefined>(undefined);

async function exchange(): Promise<void> {
  const [user, sent] = [myId.peek(), unsaved.peek()];
  const changing = Object.keys(sent).length > 0;
  try {
    const answer = await (changing ? settingsApi.change(sent) : settingsApi.read());
    if (user !== myId.peek()) return;
    // Somebody who has never chosen a language keeps the one that this browser was showing.
    const language = answer.language === "auto" ? saved.peek().language : answer.language;
    saved.value = { ...answer, language };
    settingsProblem.value = undefined;
  } catch (error) {
    const problem = Problem.from(error);
    if (changing) settingsProblem.value = problem;
    if (problem.transient) return;
  }
  if (unsaved.peek() === sent) unsaved.value = {};
}

let queue = Promise.resolve();

/** One exchange at a time, so that an old answer never overtakes a newer one. */
function synchronise(): void {
  queue = queue.then(exchange);
}

/** Takes effect at once, and reaches the server as soon as it can. */
export function changeSettings(patch: Partial<Settings>): void {
  unsaved.value = { ...unsaved.peek(), ...patch };
  synchronise();
}

/** Keeps the settings those of whoever is playing, for the life of the page. */
export function followSettings(): void {
  myId.subscribe((id) => id && synchronise());
  socket.listen({
    connected: () => settingsProblem.peek() && synchronise(),
  });
}
