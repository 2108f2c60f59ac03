import {
  BellOff,
  CalendarClock,
  Flag,
  HeartHandshake,
  Hourglass,
  Mail,
  Megaphone,
  Play,
  Scale,
  Settings,
  ShieldCheck,
  ShieldHalf,
  ShieldPlus,
  Swords,
  UserCheck,
  UserPlus,
  type LucideIcon,
} from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { addresses } from "../addresses";
import { notificationApi } from "../api/resources/notifications";
import type { Notification } from "../api/types";
import { isVisible } from "../browser/visibility";
import { UserName } from "../players/UserName";
import { t } from "../text";
import { formatMoment } from "../text/dates";
import { lookUp } from "../text/lookup";
import { LinkButton } from "../ui/buttons/Button";
import { Notice, Pending } from "../ui/feedback/Notice";
import { useTopic } from "../ui/hooks/topic";
import { isOfFairPlay, placeOf } from "./place";
import { PushSwitch } from "./push/PushSwitch";
import { notificationWords } from "./words";

const ICONS: Record<Notification["kind"], LucideIcon> = {
  your_turn: Play,
  low_time: Hourglass,
  game_over: Flag,
  challenge: Swords,
  message: Mail,
  friend_request: UserPlus,
  friend_accepted: UserCheck,
  join_request: ShieldPlus,
  join_accepted: ShieldCheck,
  announcement: Megaphone,
  team_match: ShieldHalf,
  start_moved: CalendarClock,
  marked: Scale,
  unmarked: Scale,
  appeal_refused: Scale,
  points_refunded: Scale,
};

function Item({ item }: { item: Notification }) {
  const words = notificationWords.value;
  const { kind, user, created_at } = item;
  // Opening the list marks it read, but what was new must stand out for as long as it is open.
  const isNew = useRef(false);
  isNew.current ||= !item.read;
  const Icon = lookUp(ICONS, kind) ?? Flag;
  return (
    <a class="notification" href={placeOf(item, user.name)} data-kind={kind}>
      <Icon class="notification__icon" size={36} aria-hidden />
      <span class="notification__words">
        {isOfFairPlay(item) ? <bdi>{words.fairPlay}</bdi> : <UserName user={user} truncated />}{" "}
        <span>{lookUp(words.kinds, kind)}</span>{" "}
        <time class="note" dateTime={created_at}>
          {formatMoment(created_at)}
        </time>
      </span>
      {isNew.current && <span class="notification__new" role="img" aria-label={words.isNew} />}
    </a>
  );
}

/** The body of the bell's dialog. `onLeave` is called when one of its links is followed. */
export function NotificationList({ onLeave }: { onLeave: () => void }) {
  const words = notificationWords.value;
  const topic = useTopic("me");
  const list = topic.value?.notifications;
  const seen = isVisible.value;

  useEffect(() => {
    // If this fails they stay unread, and are marked at the next look.
    if (list?.unread && seen) notificationApi.markRead().catch(() => undefined);
  }, [list, seen]);

  return (
    <div class="stack" onClick={({ target }) => (target as Element).closest("a") && onLeave()}>
      {!list && <Pending nested {...topic} />}
      {list?.items.length === 0 && (
        <Notice nested icon={BellOff} title={words.empty} advice={words.emptyAdvice} />
      )}
      {list && list.items.length > 0 && (
        <ul class="notifications">
          {list.items.map((item) => (
            <li key={item.id}>
              <Item item={item} />
            </li>
          ))}
        </ul>
      )}
      <PushSwitch onlyIfOffered />
      <div class="button-row">
        <LinkButton icon={HeartHandshake} href={addresses.friends}>
          {t.shell.friends}
        </LinkButton>
        <LinkButton icon={Settings} href={addresses.notificationSettings}>
          {t.settings.title}
        </LinkButton>
      </div>
    </div>
  );
}
