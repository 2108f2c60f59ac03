import { Dumbbell } from "lucide-preact";
import type { GameRating } from "../../api/types";
import { Rating } from "../../players/Rating";
import { t } from "../../text";
import { writePoints } from "../../text/points";

/** A player's rating in this game, and the points that its result moved. */
export function SeatRating({ rating, points, provisional, practice }: GameRating) {
  const name = practice ? t.game.practiceRating : t.game.rating;
  return (
    <span class="player__rating" title={name}>
      {practice && <Dumbbell size={12} role="img" aria-label={name} />}
      <Rating rating={rating} provisional={provisional} />{" "}
      {points !== null && <span data-gain={points >= 0}>{writePoints(points)}</span>}
    </span>
  );
}
