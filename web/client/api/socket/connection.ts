import { API_ROOT } from "../http";
import { accessToken, identity, renewToken } from "../session";
import { Socket } from "./socket";

const address = `${location.origin.replace(/^http/, "ws")}${API_ROOT}/ws`;

export const socket = new Socket(() => new WebSocket(address), { accessToken, renewToken });

/** Keeps the socket connected as whoever is signed in, for the life of the page. */
export function stayConnected(): void {
  identity.subscribe((known) => {
    if (known) socket.connect();
  });
  addEventListener("offline", () => socket.drop());
  addEventListener("online", () => socket.connect());
}
