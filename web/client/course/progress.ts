import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Problem } from "../api/problem";
import { progressApi } from "../api/resources/progress";
import { myId } from "../api/session";
import { stored } from "../browser/stored";
import { MOST_STARS, type Chapter, type Lesson, type Rules } from "./lessons/lesson";
import { lessonsOf } from "./lessons/syllabus";

/** The stars earned, by `rules/lesson`. */
type Stars = Record<string, number>;

/** The server's last answer and the stars that it has yet to confirm. Both outlive a reload. */
const progress = stored<{ user: string; saved: Stars; unsaved: Stars }>("course", {
  user: "",
  saved: {},
  unsaved: {},
});

/** Why the stars on screen may not be those on the server. */
export const progressProblem = signal<Problem | undefined>(undefined);

/** Another user's stars are never shown, nor sent. */
function mine() {
  const user = myId.value ?? "";
  return progress.value.user === user ? progress.value : { user, saved: {}, unsaved: {} };
}

async function sendAndReload(): Promise<void> {
  const { user, unsaved: sent } = mine();
  try {
    for (const [lesson, stars] of Object.entries(sent)) {
      if (user === myId.peek()) await progressApi.record(lesson, stars);
    }
    const { items } = await progressApi.list();
    if (user !== myId.peek()) return;
    const since = Object.entries(mine().unsaved).filter(([key, stars]) => stars !== sent[key]);
    const saved = Object.fromEntries(items.map(({ lesson, stars }) => [lesson, stars]));
    progress.value = { user, saved, unsaved: Object.fromEntries(since) };
    progressProblem.value = undefined;
  } catch (error) {
    progressProblem.value = Problem.from(error);
  }
}

let queue = Promise.resolve();

function synchronise(): void {
  queue = queue.then(sendAndReload);
}

export function useProgress(): void {
  const user = myId.value;
  useEffect(synchronise, [user]);
}

export function starsOf(rules: Rules, { id }: Lesson): number {
  const { saved, unsaved } = mine();
  return Math.max(saved[`${rules}/${id}`] ?? 0, unsaved[`${rules}/${id}`] ?? 0);
}

export function earn(rules: Rules, lesson: Lesson, stars: number): void {
  if (stars <= starsOf(rules, lesson)) return;
  const now = mine();
  progress.value = { ...now, unsaved: { ...now.unsaved, [`${rules}/${lesson.id}`]: stars } };
  synchronise();
}

export const isDone = (rules: Rules, lesson: Lesson) => starsOf(rules, lesson) === MOST_STARS;

export const hasSticker = (rules: Rules, { lessons }: Chapter) =>
  lessons.every((lesson) => isDone(rules, lesson));

export const firstUndone = (rules: Rules) =>
  lessonsOf(rules).find((lesson) => !isDone(rules, lesson));

export const starsInAll = (rules: Rules) =>
  lessonsOf(rules).reduce((sum, lesson) => sum + starsOf(rules, lesson), 0);
