import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

/** An HTTP server on a free loopback port, which answers nothing until it is given a listener. */
export async function loopbackSite() {
  const http = createServer().listen(0, "127.0.0.1");
  await once(http, "listening");
  return {
    http,
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}`,
    close: () => http.close().closeAllConnections(),
  };
}
