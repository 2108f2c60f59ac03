import { LogOut, Trophy } from "lucide-preact";
import { useLocation } from "preact-iso";
import { useCallback } from "preact/hooks";
import { addresses } from "../addresses";
import { playerApi } from "../api/players";
import { myId, signOut } from "../api/session";
import type { Profile } from "../api/types";
import { variants } from "../api/variants";
import { Diagram } from "../board/Diagram";
import { t } from "../text";
import { variantName } from "../text/variants";
import { formatDay } from "../text/dates";
import { Button } from "../ui/Button";
import { Complaint, Notice, Pending } from "../ui/Notice";
import { useAction, useResource } from "../ui/request";
import { useTitle } from "../ui/title";
import { Avatar } from "./Avatar";

function Ratings({ ratings }: Pick<Profile, "ratings">) {
  const rows = variants.value.flatMap((variant) => {
    const standing = ratings[variant.id];
    return standing ? [{ variant, ...standing }] : [];
  });
  if (rows.length === 0) {
    return (
      <Notice nested icon={Trophy} title={t.profile.noRatings} advice={t.profile.noRatingsAdvice} />
    );
  }
  return (
    <table class="ratings" aria-label={t.profile.ratings}>
      <thead>
        <tr>
          <th scope="col">{t.profile.variant}</th>
          <th scope="col">{t.profile.rating}</th>
          <th scope="col">{t.profile.games}</th>
          <th scope="col">{t.profile.rank}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ variant, rating, games, rank }) => (
          <tr key={variant.id}>
            <th scope="row">
              <span class="ratings__variant">
                <Diagram variant={variant} />
                {variantName(variant)}
              </span>
            </th>
            <td class="ratings__rating">{Math.round(rating)}</td>
            <td>{games}</td>
            <td>{t.profile.place(rank)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ProfileScreen({ name }: { name: string }) {
  const { route } = useLocation();
  const loading = useResource(useCallback(() => playerApi.profile(name), [name]));
  const action = useAction();
  useTitle(name);

  const profile = loading.value;
  if (!profile) return <Pending {...loading} />;
  return (
    <div class="page">
      <div class="page__head">
        <div class="profile">
          <Avatar name={profile.name} />
          <div>
            <h1 dir="auto">{profile.name}</h1>
            <p class="muted">
              {profile.registered
                ? t.profile.since(formatDay(profile.created_at))
                : t.profile.guest}
            </p>
          </div>
        </div>
        {profile.registered && profile.id === myId.value && (
          <Button
            icon={LogOut}
            busy={action.busy}
            onClick={() => action.run(() => signOut().then(() => route(addresses.home)))}
          >
            {t.account.signOut}
          </Button>
        )}
      </div>
      <Complaint problem={action.problem} />
      <div class="card">
        <Ratings ratings={profile.ratings} />
      </div>
    </div>
  );
}
