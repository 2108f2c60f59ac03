import { Trophy } from "lucide-preact";
import { useCallback, useState } from "preact/hooks";
import { addresses } from "../addresses";
import { playerApi } from "../api/resources/players";
import { variants } from "../api/resources/variants";
import type { Profile, RatingChange, Standing, Variant } from "../api/types";
import { Diagram } from "../board/Diagram";
import { Rating } from "../players/Rating";
import { ratingsBySpeed } from "../players/speeds";
import { t } from "../text";
import { formatMoment } from "../text/dates";
import { writePoints } from "../text/points";
import { variantName } from "../text/variants";
import { Notice, Pending } from "../ui/feedback/Notice";
import { useResource } from "../ui/hooks/resource";
import { RatingChart } from "./RatingChart";
import { RatingTiles } from "./RatingTiles";

/** The server's largest page. */
const CHARTED = 100;
const LISTED = 5;
/** The server lists a rating only once a game has moved it from here, which a draw may not. */
const STARTING_RATING = 1500;

function Latest({ changes }: { changes: RatingChange[] }) {
  return (
    <div class="changes">
      <h3>{t.profile.latest}</h3>
      <ul>
        {changes.map(({ game, applied_at, points, rating, refunded }) => (
          <li key={game}>
            <a href={addresses.game(game)}>
              <time dateTime={applied_at}>{formatMoment(applied_at)}</time>
              <span class="changes__points" data-gain={points >= 0}>
                {writePoints(points)} <span class="visually-hidden">{t.history.pointsLabel}</span>
              </span>
              <strong>{rating}</strong>
              {refunded && <span class="note">{t.profile.refunded}</span>}
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface HistoryProps extends Standing {
  name: string;
  variant: Variant;
}

function RatingHistory({ name, variant, ...standing }: HistoryProps) {
  const loading = useResource(
    useCallback(() => playerApi.ratingChanges(name, variant.id, CHARTED), [name, variant]),
  );
  const changes = loading.value?.items;
  const speeds = ratingsBySpeed(standing);
  return (
    <section class="card section">
      <div class="page__head">
        <h2>{variantName(variant)}</h2>
        <a class="ratings__rank" href={addresses.leaderboard(variant.id)}>
          <Trophy size={16} aria-hidden />
          {t.history.rank(standing.rank)}
        </a>
      </div>
      <RatingTiles label={t.profile.bySpeed} ratings={speeds} />
      {changes ? (
        <>
          <RatingChart latestFirst={changes} />
          <Latest changes={changes.slice(0, LISTED)} />
        </>
      ) : (
        <Pending nested {...loading} />
      )}
      {[standing, ...speeds].some(({ provisional }) => provisional) && (
        <p class="note">{t.profile.provisionalNote}</p>
      )}
    </section>
  );
}

/** Shows each variant's rating, the most played first, and the history of the chosen one. */
export function Ratings({ profile: { name, ratings } }: { profile: Profile }) {
  const [id, choose] = useState<string>();
  const standings = variants.value
    .flatMap((variant) => {
      const standing = ratings[variant.id];
      return standing ? [{ variant, ...standing }] : [];
    })
    .sort((a, b) => b.games - a.games);
  const chosen = standings.find(({ variant }) => variant.id === id) ?? standings[0];

  if (!chosen) {
    return (
      <div class="card">
        <Notice
          nested
          icon={Trophy}
          title={t.profile.startingRating(STARTING_RATING)}
          advice={t.profile.startingRatingAdvice}
        />
      </div>
    );
  }
  return (
    <div class="stack ratings">
      <div class="stack ratings__list" role="group" aria-label={t.profile.ratings}>
        {standings.map(({ variant, rating, provisional, games, rank }) => (
          <button
            key={variant.id}
            type="button"
            class="card standing"
            aria-pressed={variant === chosen.variant}
            onClick={() => choose(variant.id)}
          >
            <Diagram variant={variant} />
            <span class="standing__variant">{variantName(variant)}</span>
            <strong>
              <Rating rating={rating} provisional={provisional} />
            </strong>
            <span class="standing__facts">{`${t.profile.place(rank)} · ${t.profile.played(games)}`}</span>
          </button>
        ))}
      </div>
      <RatingHistory name={name} {...chosen} />
    </div>
  );
}
