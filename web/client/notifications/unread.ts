import { myPart } from "../api/socket/connection";
import type { Notification } from "../api/types";
import { isVisible } from "../browser/visibility";
import { challengeNotices, invitationsHeld, myChallenges } from "../challenge/myChallenges";
import { placeOf } from "./place";

export const notifications = myPart("notifications");

/** Whether a challenge's own card is in view, or the player has closed it. */
function hadToast(challenge: string): boolean {
  const isIt = ({ id }: { id: string }) => id === challenge;
  if (!challengeNotices.value.some(isIt)) return myChallenges.value.some(isIt);
  return isVisible.value && !invitationsHeld.value;
}

function isToldElsewhere(item: Notification, path: string): boolean {
  if (isVisible.value && placeOf(item, item.user.name) === path) return true;
  return item.kind === "challenge" && hadToast(item.challenge ?? "");
}

/** How many notifications are unread, without those that the screen at `path` tells of anyway. */
export function unreadCount(path: string): number {
  const { items = [], unread = 0 } = notifications.value ?? {};
  return unread - items.filter((item) => !item.read && isToldElsewhere(item, path)).length;
}
