import { puzzleApi } from "../api/resources/coach";
import type { Schema } from "../api/types";

const RECENT = 10;

/** A solver's puzzle rating in one variant, with their recent attempts and next puzzle. */
export interface SolverRating {
  rating: number;
  /** The latest first tries, the oldest first. */
  recent: Schema["PuzzleAttempt"][];
  /** The puzzle that the rating picks. */
  next: Schema["Puzzle"];
}

export async function loadSolverRating(variant: string): Promise<SolverRating> {
  const [next, { items }] = await Promise.all([puzzleApi.next(variant), puzzleApi.attempts()]);
  const recent = items.filter((attempt) => attempt.variant === variant).slice(0, RECENT);
  return { rating: next.your_rating, recent: recent.reverse(), next };
}

/** The points won or lost between two readings of the rating, if a first try came between them. */
export function pointsBetween(before: SolverRating, after: SolverRating): number | undefined {
  const [was, is] = [before.recent.at(-1), after.recent.at(-1)];
  return is?.puzzle === was?.puzzle ? undefined : is?.points;
}
