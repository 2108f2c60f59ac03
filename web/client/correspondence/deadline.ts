// Whose move it is in a correspondence game, how long they have, and which game comes first.
import type { Game } from "../api/types";
import { sideOf } from "../players/seats";

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export const isCorrespondence = ({ days_per_move }: Pick<Game, "days_per_move">) =>
  Boolean(days_per_move);

export const awaits = (game: Game, user: string | undefined) =>
  !game.outcome && sideOf(game, user) === game.turn;

/** When the holiday of the side to move ends, unless it has ended by `now`. */
export function holidayEnd({ holiday_until }: Game, now: number): string | undefined {
  return holiday_until && Date.parse(holiday_until) > now ? holiday_until : undefined;
}

/** The time that the side to move has left. It stands still during a holiday. */
export function timeLeftMs(game: Game, now: number): number {
  if (!game.deadline_at) return 0;
  const holiday = holidayEnd(game, now);
  return Math.max(0, Date.parse(game.deadline_at) - (holiday ? Date.parse(holiday) : now));
}

/** The games that wait for the user come first, and within each group the nearest deadline. */
export function byUrgency(games: Game[], user: string | undefined): Game[] {
  const due = ({ deadline_at }: Game) => Date.parse(deadline_at ?? "") || 0;
  return [...games].sort(
    (a, b) => Number(awaits(b, user)) - Number(awaits(a, user)) || due(a) - due(b),
  );
}

/** It goes round all that wait, so that a player who skips a hard game still reaches every other. */
export function nextGame(waiting: Game[], after?: string): Game | undefined {
  const next = waiting[waiting.findIndex(({ id }) => id === after) + 1] ?? waiting[0];
  return next?.id === after ? undefined : next;
}
