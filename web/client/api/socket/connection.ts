import { computed, type ReadonlySignal } from "@preact/signals";
import { onReturn } from "../../browser/visibility";
import { API_ROOT } from "../http";
import { accessToken, identity, myId, renewToken, updateUser } from "../session";
import type { TopicParts } from "../types";
import { PING_MS, Socket } from "./socket";
import { Topics } from "./topics";

const address = `${location.origin.replace(/^http/, "ws")}${API_ROOT}/ws`;

export const socket = new Socket(() => new WebSocket(address), { accessToken, renewToken });

export const topics = new Topics(socket);

/** One part of the `me` topic, to which the page is always subscribed. */
export function myPart<Name extends keyof TopicParts>(
  name: Name,
): ReadonlySignal<TopicParts[Name]> {
  return computed(() => topics.state("me").value.parts?.[name]);
}

/** The player's unfinished games. A correspondence game is up to date, and a live one may not be. */
export const myGames = myPart("games");
/** `myGames` has no more than this many, the newest. */
export const FULL_GAME_LIST = 100;

/** Keeps the socket connected as whoever is signed in, for the life of the page. */
export function stayConnected(): void {
  topics.subscribe("me");
  myId.subscribe(() => topics.clear());
  myPart("user").subscribe((user) => user && updateUser(user));
  identity.subscribe((known) => {
    if (known) socket.connect();
  });
  addEventListener("offline", () => socket.drop());
  addEventListener("online", () => socket.connect());
  // After a freeze the connection may be dead, or may deliver frames whose clocks are long past.
  onReturn(PING_MS, () => identity.peek() && socket.connect());
}
