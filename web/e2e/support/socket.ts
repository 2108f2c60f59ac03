import type { Page, WebSocketRoute } from "@playwright/test";

/** Stands between a page and the server's socket. Call it before the page is opened. */
export async function interceptSocket(page: Page) {
  let present: { route: WebSocketRoute; muted: boolean } | undefined;
  await page.routeWebSocket("**/ws", (route) => {
    const connection: NonNullable<typeof present> = { route, muted: false };
    present = connection;
    route.connectToServer().onMessage((frame) => {
      if (!connection.muted) route.send(frame);
    });
  });
  return {
    /** Drops whatever the server sends on the present connection from now on. */
    mute() {
      if (present) present.muted = true;
    },
    /** Closes the present connection. The page then opens another. */
    cut: async () => present?.route.close(),
    /** Sends the page a frame as if it came from the server. */
    push: (frame: object) => present?.route.send(JSON.stringify(frame)),
  };
}
