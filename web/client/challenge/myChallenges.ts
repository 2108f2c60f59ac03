// The challenges from the player and to them, and which of them need a notice.
import { computed, signal } from "@preact/signals";
import { challengeApi } from "../api/resources/challenges";
import { myId } from "../api/session";
import { myGames, myPart, topics } from "../api/socket/connection";
import type { Challenge } from "../api/types";
import { stored } from "../browser/stored";
import { isHouseBot } from "../players/names";

const MAX_DISMISSED = 100;

const received = myPart("challenges");
/** Notices that were closed or seen. A snapshot repeats recent challenges, so a reload keeps these. */
const dismissed = stored("dismissed-challenges", { keys: [] as string[] });
const holds = signal(0);

export const isMine = ({ creator }: Challenge) => creator.id === myId.value;
export const holdsSeat = ({ players }: Challenge) => players.some(({ id }) => id === myId.value);
export const seatsOf = ({ players, computers, open_seats }: Challenge) =>
  players.length + computers.length + open_seats;
/** Whether the player waits for others. Between two, whoever accepts goes straight to the board. */
export const isWaitingIn = (challenge: Challenge) =>
  isMine(challenge) || (holdsSeat(challenge) && seatsOf(challenge) > 2);
const isOpen = ({ status }: Challenge) => status === "open";
const isForAnybody = ({ kind }: Challenge) => kind === "ticket" || kind === "lobby";

/** A rematch for three is offered to two players, but its `to` names only one of them. */
const concernsMe = ({ creator, to, players, rematch_of }: Challenge) =>
  rematch_of !== null || [creator, to, ...players].some((user) => user?.id === myId.value);

/** The oldest comes first. */
export const myChallenges = computed(() => (received.value ?? []).filter(concernsMe).reverse());

/** A challenge gets a new notice when its status changes, so the status is part of the key. */
const keyOf = ({ id, status }: Pick<Challenge, "id" | "status">) => `${id} ${status}`;

function needsNotice(challenge: Challenge): boolean {
  const { status, game, declined, to } = challenge;
  // A house bot accepts at once, and whoever asked it is on their way to the board.
  if (to && isHouseBot(to)) return false;
  if (!isWaitingIn(challenge)) return status === "open";
  if (status === "accepted") return myGames.value?.some(({ id }) => id === game) ?? false;
  return declined && isMine(challenge);
}

/** Invitations to the player, and the player's own challenges that were accepted or declined. */
export const challengeNotices = computed(() =>
  myChallenges.value.filter(
    (each) => needsNotice(each) && !dismissed.value.keys.includes(keyOf(each)),
  ),
);

/** Open links and invitations, in either direction. */
export const pendingChallenges = computed(() =>
  myChallenges.value.filter((each) => isOpen(each) && !isForAnybody(each)),
);

/** The player's latest ticket or live lobby challenge. The server keeps only one of them open. */
export const currentSearch = computed(() => {
  const searches = myChallenges.value.filter(
    (each) => isForAnybody(each) && isMine(each) && !each.days_per_move,
  );
  return searches.find(isOpen) ?? searches.at(-1);
});

/** Whether invitations must wait. One that covered the board would cost the player time. */
export const invitationsHeld = computed(() => holds.value > 0);

/** Keeps invitations back until the returned function is called. */
export function holdInvitations(): () => void {
  holds.value++;
  return () => {
    holds.value--;
  };
}

/** Closes the notice of a challenge in this status. An open invitation stays in the lobby. */
export function dismiss(challenge: Pick<Challenge, "id" | "status">): void {
  const { keys } = dismissed.peek();
  if (keys.includes(keyOf(challenge))) return;
  dismissed.value = { keys: [...keys, keyOf(challenge)].slice(-MAX_DISMISSED) };
}

/** Shows a challenge from an HTTP answer at once, without waiting for its frame. */
export function storeChallenge(challenge: Challenge): void {
  topics.receive({ type: "challenge", topic: "me", challenge });
}

/** Withdraws or declines a challenge, or gives up a seat in it. */
export async function cancelChallenge(id: string): Promise<void> {
  storeChallenge(await challengeApi.cancelChallenge(id));
}
