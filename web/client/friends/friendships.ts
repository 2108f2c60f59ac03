import type { Friend } from "../api/resources/friends";
import { me } from "../api/session";
import type { User } from "../api/types";
import { t } from "../text";
import type { Resource } from "../ui/hooks/resource";
import { useTopic } from "../ui/hooks/topic";

export interface Friendships {
  /** Those who are online come first, then those at a board, and last those who are away. */
  friends: Friend[];
  /** Who has asked the player. */
  incoming: User[];
  /** Whom the player has asked. */
  outgoing: User[];
}

export type Relation = keyof Friendships | "none";

export function statusOf({ game, online }: Friend) {
  if (game) return "playing";
  return online ? "online" : "offline";
}

const rank = (friend: Friend) => ["online", "playing", "offline"].indexOf(statusOf(friend));

/** The player's friends and requests, kept up to date while the component is mounted. */
export function useFriendships(): Resource<Friendships> {
  const topic = useTopic(me.value?.registered ? "friends" : undefined);
  const { friends, friend_requests: requests } = topic.value ?? {};
  if (!friends || !requests) return { ...topic, value: undefined };
  const { compare } = new Intl.Collator(t.locale);
  return {
    ...topic,
    value: {
      friends: [...friends].sort((a, b) => rank(a) - rank(b) || compare(a.name, b.name)),
      incoming: requests.filter(({ incoming }) => incoming),
      outgoing: requests.filter(({ incoming }) => !incoming),
    },
  };
}

export function relationTo({ id }: Pick<User, "id">, friendships: Friendships): Relation {
  const lists = ["friends", "incoming", "outgoing"] as const;
  return lists.find((list) => friendships[list].some((user) => user.id === id)) ?? "none";
}
