import { computed } from "@preact/signals";
import { API_ROOT } from "./http";
import { accessToken, me, renewToken } from "./session";
import { Socket } from "./socket";

const address = `${location.origin.replace(/^http/, "ws")}${API_ROOT}/ws`;

export const socket = new Socket(() => new WebSocket(address), { accessToken, renewToken });

/** Keeps the socket connected as whoever is signed in, for the life of the page. */
export function stayConnected(): void {
  // A guest who registers keeps the id but gains rights, so that is a new identity too.
  const identity = computed(() => me.value && `${me.value.id} ${me.value.registered}`);
  identity.subscribe((known) => {
    if (known) socket.connect();
  });
  addEventListener("offline", () => socket.drop());
  addEventListener("online", () => socket.connect());
}
