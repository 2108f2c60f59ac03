import { CalendarDays, Download, Mail, MapPin, Pencil, Scale, ShieldCheck } from "lucide-preact";
import { useCallback } from "preact/hooks";
import { addresses } from "../addresses";
import { playerApi } from "../api/resources/players";
import { myId } from "../api/session";
import type { Profile } from "../api/types";
import { HouseBotProfile } from "../bots/HouseBotProfile";
import { ChallengeButton } from "../challenge/ChallengeButton";
import { FriendButton } from "../friends/FriendButton";
import { Score } from "../friends/Score";
import { ReportButton } from "../moderation/ReportButton";
import { Avatar } from "../players/Avatar";
import { isHouseBot, nameInText } from "../players/names";
import { UserName } from "../players/UserName";
import { BlockButton } from "../settings/BlockButton";
import { t } from "../text";
import { formatDay } from "../text/dates";
import { LinkButton } from "../ui/buttons/Button";
import { Pending } from "../ui/feedback/Notice";
import { useResource } from "../ui/hooks/resource";
import { useTitle } from "../ui/hooks/title";
import { access } from "../user/access";
import { LiveGames } from "./LiveGames";
import { PracticeRatings } from "./PracticeRatings";
import { Ratings } from "./Ratings";

function Facts({ profile }: { profile: Profile }) {
  const { city, country, registered, moderator, created_at } = profile;
  const countryName = country && new Intl.DisplayNames(t.locale, { type: "region" }).of(country);
  const facts = [
    [ShieldCheck, moderator && t.profile.moderator],
    [MapPin, [city, countryName].filter(Boolean).join(", ")],
    [CalendarDays, registered ? t.profile.since(formatDay(created_at)) : t.profile.guest],
  ] as const;
  return (
    <ul class="profile__facts">
      {facts.map(
        ([Icon, words], place) =>
          words && (
            <li key={place}>
              <Icon size={16} aria-hidden />
              <bdi>{words}</bdi>
            </li>
          ),
      )}
    </ul>
  );
}

function Actions({ profile }: { profile: Profile }) {
  const { id, name, registered } = profile;
  const own = id === myId.value;
  return (
    <div class="profile__actions">
      {own ? (
        <LinkButton icon={Pencil} href={addresses.account}>
          {t.profile.edit}
        </LinkButton>
      ) : (
        <ChallengeButton user={profile} />
      )}
      {!own && registered && <FriendButton user={profile} />}
      {!own && registered && (
        <LinkButton icon={Mail} href={addresses.conversation(name)}>
          {t.profile.message}
        </LinkButton>
      )}
      <div class="profile__lesser">
        <LinkButton
          tone="quiet"
          icon={Download}
          href={playerApi.pdnAddress(name)}
          download="damka-games.pdn"
        >
          {t.profile.download}
        </LinkButton>
        {access.value.moderator && registered && (
          <LinkButton tone="quiet" icon={Scale} href={addresses.evidence(name)}>
            {t.shell.fairPlay}
          </LinkButton>
        )}
        <BlockButton user={profile} />
        <ReportButton user={profile} />
      </div>
    </div>
  );
}

function Player({ name }: { name: string }) {
  const loading = useResource(useCallback(() => playerApi.profile(name), [name]));
  const profile = loading.value;
  useTitle(profile ? nameInText(profile) : name);
  if (!profile) return <Pending {...loading} />;
  if (isHouseBot(profile)) {
    return (
      <div class="page">
        <HouseBotProfile user={profile} />
        <LiveGames name={profile.name} />
      </div>
    );
  }
  return (
    <div class="page page--wide">
      <div class="card profile">
        <Avatar name={profile.name} photo={profile.photo} />
        <div class="profile__name">
          <h1>
            <UserName user={profile} />
          </h1>
          {profile.full_name && <bdi>{profile.full_name}</bdi>}
        </div>
        <Facts profile={profile} />
        {profile.about && (
          <p class="written profile__about" dir="auto">
            {profile.about}
          </p>
        )}
        {profile.id !== myId.value && <Score name={profile.name} />}
        <Actions profile={profile} />
      </div>
      <LiveGames name={profile.name} />
      {profile.registered && !profile.bot && <Ratings profile={profile} />}
      <PracticeRatings profile={profile} />
    </div>
  );
}

export function ProfileScreen({ name }: { name: string }) {
  // What a profile shows depends on who looks: a child sees no photo or text.
  return <Player key={`${myId.value ?? ""} ${name}`} name={name} />;
}
