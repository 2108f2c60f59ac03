import { computed, effect, signal } from "@preact/signals";
import { RECHECK_MS } from "../api/poll";
import { Problem } from "../api/problem";
import { challengeApi } from "../api/resources/challenges";
import { myId } from "../api/session";
import { socket } from "../api/socket/connection";
import type { Challenge } from "../api/types";

/** The challenges from the player and to them that this page has heard of, the oldest first. */
const known = signal<Challenge[]>([]);
const dismissed = signal<string[]>([]);
const holds = signal(0);

export const isMine = ({ creator }: Challenge) => creator.id === myId.value;
export const holdsSeat = ({ players }: Challenge) => players.some(({ id }) => id === myId.value);
export const seatsOf = ({ players, computers, open_seats }: Challenge) =>
  players.length + computers.length + open_seats;
/** Between two, whoever accepts goes straight to the board. Of three, they may have to wait too. */
export const isWaitingIn = (challenge: Challenge) =>
  isMine(challenge) || (holdsSeat(challenge) && seatsOf(challenge) > 2);
const isOpen = ({ status }: Challenge) => status === "open";
const isForAnybody = ({ kind }: Challenge) => kind === "ticket" || kind === "lobby";

/** Challenges that need the player: invitations, and the player's own once they are accepted. */
export const challengeNotices = computed(() =>
  known.value.filter(
    (each) =>
      each.status === (isWaitingIn(each) ? "accepted" : "open") &&
      !dismissed.value.includes(each.id),
  ),
);

/** Open links and invitations, in either direction. */
export const pendingChallenges = computed(() =>
  known.value.filter((each) => isOpen(each) && !isForAnybody(each)),
);

/** The player's latest ticket or lobby challenge. The server keeps only one of them open. */
export const currentSearch = computed(() => {
  const searches = known.value.filter(isForAnybody).filter(isMine);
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

/** Takes a challenge's card off the screen. An open invitation stays in the lobby. */
export function dismiss(id: string): void {
  dismissed.value = [...dismissed.peek(), id];
}

/** Lets a challenge's card show again. */
export function undismiss(id: string): void {
  dismissed.value = dismissed.peek().filter((each) => each !== id);
}

/** An answer that was slow on its way cannot reopen a challenge, or hide a later offer of a rematch. */
export function newerOf(known: Challenge, news: Challenge): Challenge {
  const younger = Date.parse(news.expires_at) - Date.parse(known.expires_at);
  return younger > 0 || (younger === 0 && isOpen(known)) ? news : known;
}

/** Takes in news of a challenge. */
export function storeChallenge(news: Challenge): void {
  const all = known.peek();
  const named = [news.creator, news.to, ...news.players].some((user) => user?.id === myId.peek());
  // A rematch of three is offered to two, and names only one of them.
  if (!named && !news.rematch_of) {
    if (all.some(({ id }) => id === news.id)) known.value = all.filter(({ id }) => id !== news.id);
    return;
  }
  known.value = all.some(({ id }) => id === news.id)
    ? all.map((each) => (each.id === news.id ? newerOf(each, news) : each))
    : [...all, news];
}

/** Catches up on what was sent, accepted or withdrawn while the page could not hear. */
async function refresh(): Promise<void> {
  const doubtful = known.peek().filter(isOpen);
  const { items } = await challengeApi.myChallenges();
  items.reverse().forEach(storeChallenge);
  const closed = doubtful.filter(({ id }) => !items.some((each) => each.id === id));
  await Promise.all(
    closed.map(({ id }) => challengeApi.challenge(id).then(storeChallenge, forgetIfGone(id))),
  );
}

/** A challenge is deleted with its creator's account. */
const forgetIfGone = (id: string) => (error: unknown) => {
  if (Problem.from(error).status === 404)
    known.value = known.peek().filter((each) => each.id !== id);
};

/** Collects challenges for the life of the page. */
export function followChallenges(): void {
  const catchUp = () => void refresh().catch(() => undefined);
  myId.subscribe(() => (known.value = []));
  socket.listen({
    connected: catchUp,
    frame(frame) {
      if (frame.type === "challenge") storeChallenge(frame.challenge);
    },
  });

  // The socket's word of a pairing or a rematch may be lost, and the opponent would wait at the board.
  const searching = computed(
    () =>
      currentSearch.value?.status === "open" ||
      pendingChallenges.value.some((each) => each.rematch_of && isWaitingIn(each)),
  );
  effect(() => {
    if (!searching.value) return;
    const poll = setInterval(catchUp, RECHECK_MS);
    return () => clearInterval(poll);
  });
}
