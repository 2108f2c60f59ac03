import { CHAPTERS } from "./chapters";
import { RULES, type Chapter, type Rules } from "./lesson";
import { GAMES } from "./miniGames";

export const findRules = (id: string | undefined) => RULES.find((rules) => rules === id);

/** The map under one set of rules: its chapters in order, and then the mini-games. */
export function syllabus(rules: Rules): Chapter[] {
  return [...CHAPTERS, GAMES].map(({ id, lessons }) => ({
    id,
    lessons: lessons.filter(({ only = rules }) => only === rules),
  }));
}

export const lessonsOf = (rules: Rules) => syllabus(rules).flatMap(({ lessons }) => lessons);
