import { useEffect, useState } from "preact/hooks";
import { poll } from "../../api/poll";
import { gameApi } from "../../api/resources/games";
import type { Game, Side } from "../../api/types";

/** A result is rated a moment after the game ends, and on most sites a draw never is. */
const PAUSE_MS = 1500;
const TRIES = { decided: 8, drawn: 2 };

export interface Standing {
  rating?: number;
  /** Won or lost in this game. */
  points?: number;
}

/** Each side's rating at the time of the game, and what the result did to it. */
export function useStandings(
  { id, seats }: Game,
  { rated, outcome }: Pick<Game, "rated" | "outcome">,
  ratable: boolean,
): Partial<Record<Side, Standing>> {
  const tries =
    !rated || !outcome || outcome.void ? 1 : TRIES[outcome.winner ? "decided" : "drawn"];
  const wanted = ratable && seats.some(({ user }) => user?.registered);
  const [standings, setStandings] = useState<Record<Side, Standing>>({});

  useEffect(() => {
    if (!wanted) return;
    let left = tries;
    const stop = poll(
      () => gameApi.ratings(id),
      PAUSE_MS,
      ({ items }) => {
        const bySide = items.map(
          ({ side, rating, points }) => [side, { rating, points: points ?? undefined }] as const,
        );
        setStandings(Object.fromEntries(bySide));
        if (--left === 0 || items.some(({ points }) => points !== null)) stop();
      },
    );
    return stop;
  }, [id, tries, wanted]);

  return standings;
}
