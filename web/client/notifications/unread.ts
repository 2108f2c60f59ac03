import { myId } from "../api/session";
import { myPart } from "../api/socket/connection";
import type { Notification } from "../api/types";
import { stored } from "../browser/stored";
import { isVisible } from "../browser/visibility";
import { challengeNotices, invitationsHeld, myChallenges } from "../challenge/myChallenges";
import { placeOf } from "./place";

export const notifications = myPart("notifications");

/**
 * The unread notifications whose place the player has looked at. The server marks only the whole
 * list as read. With the user's id in it, the record is erased when they sign out.
 */
const seen = stored("seen-notifications", { user: "", keys: [] as string[] });

/** A later notification about the same thing has the same id, so its time is part of the key. */
const keyOf = ({ id, created_at }: Notification) => `${id} ${created_at}`;

const unreadItems = () => notifications.value?.items.filter(({ read }) => !read) ?? [];

const isSeen = (item: Notification, path: string) =>
  seen.value.keys.includes(keyOf(item)) ||
  (isVisible.value && placeOf(item, item.user.name) === path);

/** Whether a challenge's own card is in view, or the player has closed it. */
function hadToast({ challenge }: Notification): boolean {
  const isIt = ({ id }: { id: string }) => id === challenge;
  if (!challengeNotices.value.some(isIt)) return myChallenges.value.some(isIt);
  return isVisible.value && !invitationsHeld.value;
}

/** How many notifications are unread, without those that a screen or a card has told of anyway. */
export function unreadCount(path: string): number {
  const told = unreadItems().filter((item) => isSeen(item, path) || hadToast(item));
  return (notifications.value?.unread ?? 0) - told.length;
}

/** Keeps what the screen at `path` tells of out of the count after that screen is left. */
export function rememberSeen(path: string): void {
  const keys = unreadItems()
    .filter((item) => isSeen(item, path))
    .map(keyOf);
  if (keys.every((key) => seen.peek().keys.includes(key))) return;
  seen.value = { user: myId.peek() ?? "", keys };
}
