import { variants } from "../api/resources/variants";
import type { Profile } from "../api/types";
import { t } from "../text";
import { variantName } from "../text/variants";
import { RatingTiles } from "./RatingTiles";

/** What games with bots have earned in each variant, the most played first. */
export function PracticeRatings({ profile }: { profile: Profile }) {
  const ratings = variants.value
    .flatMap((variant) => {
      const rating = profile.practice_ratings[variant.id];
      return rating ? [{ name: variantName(variant), ...rating }] : [];
    })
    .sort((a, b) => b.games - a.games);
  if (ratings.length === 0) return null;
  return (
    <section class="card section">
      <div>
        <h2>{t.profile.practice}</h2>
        <p class="section__note">{t.profile.practiceNote}</p>
      </div>
      <RatingTiles label={t.profile.practice} ratings={ratings} />
    </section>
  );
}
