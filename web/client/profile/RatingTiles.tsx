import type { LucideIcon } from "lucide-preact";
import type { Schema } from "../api/types";
import { Rating } from "../players/Rating";
import { t } from "../text";

interface Props {
  label: string;
  ratings: (Schema["Rating"] & { name: string; icon?: LucideIcon })[];
}

/** Ratings that have no rank and no chart: those of the speeds, or the practice ratings. */
export function RatingTiles({ label, ratings }: Props) {
  if (ratings.length === 0) return null;
  return (
    <ul class="rating-tiles" aria-label={label}>
      {ratings.map(({ name, icon: Icon, rating, provisional, games }) => (
        <li key={name}>
          <span class="rating-tiles__name">
            {Icon && <Icon size={16} aria-hidden />}
            {name}
          </span>{" "}
          <strong>
            <Rating rating={rating} provisional={provisional} />
          </strong>{" "}
          <span class="note">{t.profile.played(games)}</span>
        </li>
      ))}
    </ul>
  );
}
