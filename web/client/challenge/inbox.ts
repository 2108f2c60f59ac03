import { computed, signal } from "@preact/signals";
import { socket } from "../api/connection";
import { challengeApi } from "../api/challenges";
import { myId } from "../api/session";
import type { Challenge } from "../api/types";

/** Challenges that need the player: invitations, and the player's own once they are accepted. */
export const inbox = signal<Challenge[]>([]);

const holds = signal(0);

/** Whether invitations must wait. One that covered the board would cost the player time. */
export const onHold = computed(() => holds.value > 0);

/** Keeps invitations back until the returned function is called. */
export function holdInvitations(): () => void {
  holds.value++;
  return () => {
    holds.value--;
  };
}

export function dismiss(id: string): void {
  inbox.value = inbox.peek().filter((challenge) => challenge.id !== id);
}

function file(challenge: Challenge): void {
  dismiss(challenge.id);
  const mine = challenge.creator.id === myId.peek();
  if (challenge.status === (mine ? "accepted" : "open")) inbox.value = [...inbox.peek(), challenge];
}

/** Catches up on what was sent or withdrawn while the page could not hear. */
async function refresh(): Promise<void> {
  const doubtful = inbox.peek().filter(({ status }) => status === "open");
  const { items } = await challengeApi.myChallenges();
  for (const { id } of doubtful) dismiss(id);
  items.forEach(file);
}

/** Collects challenges for the life of the page. */
export function openInbox(): void {
  myId.subscribe(() => (inbox.value = []));
  socket.listen({
    connected: () => void refresh().catch(() => undefined),
    news(frame) {
      if (frame.type === "challenge") file(frame.challenge);
    },
  });
}
