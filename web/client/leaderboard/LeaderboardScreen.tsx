import { Trophy } from "lucide-preact";
import { useLocation } from "preact-iso";
import { useCallback } from "preact/hooks";
import { addresses } from "../addresses";
import { playerApi } from "../api/resources/players";
import { variants } from "../api/resources/variants";
import { me, myId } from "../api/session";
import type { Schema, Standing, User, Variant } from "../api/types";
import { chosenRatableVariant } from "../newGame/chosenVariant";
import { savePreferences } from "../newGame/preferences";
import { PlayerLink } from "../players/PlayerLink";
import { Rating } from "../players/Rating";
import { ratingsBySpeed } from "../players/speeds";
import { t } from "../text";
import { variantName } from "../text/variants";
import { Button } from "../ui/buttons/Button";
import { NotFound, Notice, Pending } from "../ui/feedback/Notice";
import { usePages } from "../ui/hooks/pages";
import { useTitle } from "../ui/hooks/title";
import { useTopic } from "../ui/hooks/topic";
import { VariantNav } from "../ui/layout/VariantNav";
import { LoadMoreButton } from "../ui/LoadMoreButton";

function Speeds({ standing }: { standing: Standing }) {
  const speeds = ratingsBySpeed(standing);
  if (speeds.length === 0) return null;
  return (
    <ul class="leaders__speeds">
      {speeds.map(({ speed, name, icon: Icon, rating, provisional }) => (
        <li key={speed} title={name}>
          <Icon size={14} aria-hidden />
          <span class="leaders__speed">{name}</span>{" "}
          <Rating rating={rating} provisional={provisional} />
        </li>
      ))}
    </ul>
  );
}

function Row({ user, ...standing }: Schema["Leader"]) {
  const { rank, games, rating, provisional } = standing;
  return (
    <tr aria-current={user.id === myId.value}>
      <td>
        <span class="leaders__rank" data-rank={rank}>
          {rank}
        </span>
      </td>
      <th scope="row">
        <PlayerLink user={user} />
        <Speeds standing={standing} />
      </th>
      <td class="muted">{games}</td>
      <td class="leaders__rating">
        <Rating rating={rating} provisional={provisional} />
      </td>
    </tr>
  );
}

/** The player's own row, shown when it is below the rows that have been loaded. */
function OwnRow({ user, variant }: { user: User; variant: Variant }) {
  const standing = useTopic("me").value?.ratings?.[variant.id];
  if (!standing) return null;
  return (
    <tfoot>
      <Row user={user} {...standing} />
    </tfoot>
  );
}

function Leaders({ variant }: { variant: Variant }) {
  const { route } = useLocation();
  const leaders = usePages(
    useCallback((cursor?: string) => playerApi.leaders(variant.id, cursor), [variant]),
  );
  const [{ items, more }, user] = [leaders, me.value];
  if (!items) return <Pending nested {...leaders} />;

  function play() {
    savePreferences({ variant: variant.id });
    route(addresses.lobby);
  }
  if (items.length === 0) {
    return (
      <div class="card">
        <Notice nested icon={Trophy} title={t.leaderboard.empty} advice={t.leaderboard.emptyAdvice}>
          <Button tone="primary" onClick={play}>
            {t.home.someone}
          </Button>
        </Notice>
      </div>
    );
  }

  const listed = items.some((leader) => leader.user.id === user?.id);
  return (
    <>
      <div class="card leaders">
        <table aria-label={t.leaderboard.title}>
          <thead>
            <tr>
              <th scope="col">{t.profile.rank}</th>
              <th scope="col">{t.leaderboard.player}</th>
              <th scope="col">{t.profile.games}</th>
              <th scope="col">{t.profile.rating}</th>
            </tr>
          </thead>
          <tbody>
            {items.map((leader) => (
              <Row key={leader.user.id} {...leader} />
            ))}
          </tbody>
          {user?.registered && more && !listed && <OwnRow user={user} variant={variant} />}
        </table>
      </div>
      <LoadMoreButton more={more} />
      {items.some(({ provisional }) => provisional) && (
        <p class="note">{t.profile.provisionalNote}</p>
      )}
    </>
  );
}

export function LeaderboardScreen({ id }: { id?: string }) {
  const ratable = variants.value.filter(({ ratable }) => ratable);
  const variant = chosenRatableVariant(id);
  useTitle(t.leaderboard.title);
  if (!variant) return <NotFound />;
  return (
    <div class="with-nav with-nav--narrow">
      <VariantNav current={variant} addressOf={addresses.leaderboard} among={ratable} />
      <div class="with-nav__page">
        <div>
          <p class="eyebrow">{t.leaderboard.title}</p>
          <h1>{variantName(variant)}</h1>
        </div>
        <Leaders key={variant.id} variant={variant} />
      </div>
    </div>
  );
}
