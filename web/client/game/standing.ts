import { useEffect, useState } from "preact/hooks";
import { playerApi } from "../api/players";
import { poll } from "../api/poll";
import type { Game, RatingChange, Side } from "../api/types";

/** A result is rated a moment after the game ends; a draw, or a very old game, is never found. */
const PAUSE_MS = 1500;
const TRIES = { decided: 8, drawn: 2 };

export interface Standing {
  rating?: number;
  /** Won or lost in this game. */
  points?: number;
}

function standingIn(game: string, latestFirst: RatingChange[]): Standing {
  const own = latestFirst.find((change) => change.game === game);
  return { rating: (own ?? latestFirst[0])?.rating, points: own?.points };
}

/** Each side's rating in the game's variant, and what the result did to it. */
export function useStandings(
  { id, variant, seats }: Game,
  { rated, outcome }: Pick<Game, "rated" | "outcome">,
  ratable: boolean,
): Partial<Record<Side, Standing>> {
  const tries =
    !rated || !outcome || outcome.void ? 1 : TRIES[outcome.winner ? "decided" : "drawn"];
  const [standings, setStandings] = useState<Record<Side, Standing>>({});

  useEffect(() => {
    const stops = seats.flatMap(({ side, user }) => {
      if (!ratable || !user?.registered) return [];
      let left = tries;
      const stop = poll(
        () => playerApi.ratingChanges(user.name, variant),
        PAUSE_MS,
        ({ items }) => {
          const standing = standingIn(id, items);
          setStandings((known) => ({ ...known, [side]: standing }));
          if (--left === 0 || standing.points !== undefined) stop();
        },
      );
      return stop;
    });
    return () => stops.forEach((stop) => stop());
  }, [id, variant, seats, tries, ratable]);

  return standings;
}
