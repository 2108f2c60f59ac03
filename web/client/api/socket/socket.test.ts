import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { PING_MS, REPLY_MS, Socket } from "./socket";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

class Link {
  sent: { type: string; id: number }[] = [];
  answering = true;
  onopen?: () => void;
  onclose?: (event: { code: number }) => void;
  onmessage?: (event: { data: string }) => void;
  close = vi.fn();

  send(text: string) {
    const frame = JSON.parse(text) as Link["sent"][number];
    this.sent.push(frame);
    if (this.answering) this.say({ type: "ok", id: frame.id });
  }

  say(frame: object) {
    this.onmessage?.({ data: JSON.stringify(frame) });
  }
}

async function connect() {
  const links: Link[] = [];
  const token = vi.fn<() => Promise<string>>().mockResolvedValue("first");
  const socket = new Socket(
    () => {
      const link = new Link();
      links.push(link);
      setTimeout(() => link.onopen?.());
      return link as unknown as WebSocket;
    },
    { accessToken: token, renewToken: () => Promise.resolve("renewed") },
  );
  const connected = vi.fn();
  socket.listen({ connected, frame: vi.fn() });
  socket.connect();
  await vi.advanceTimersByTimeAsync(0);
  const [link = new Link()] = links;
  return { socket, link, links, token, connected };
}

test("the token goes first, and again only when there is a new one", async () => {
  const { link, token, connected } = await connect();
  await vi.advanceTimersByTimeAsync(PING_MS);
  token.mockResolvedValue("second");
  await vi.advanceTimersByTimeAsync(PING_MS);
  expect(link.sent).toMatchObject([
    { type: "auth", token: "first" },
    { type: "ping" },
    { type: "auth", token: "second" },
  ]);
  expect(connected).toHaveBeenCalledOnce();
});

test("a closed link shows at once, and the next one signs in and tells the listeners", async () => {
  const { socket, link, links, connected } = await connect();
  link.onclose?.({ code: 1006 });
  expect(socket.status.value).toBe("offline");
  await vi.advanceTimersByTimeAsync(1000);
  expect(socket.status.value).toBe("online");
  expect(links[1]?.sent).toMatchObject([{ type: "auth" }]);
  expect(connected).toHaveBeenCalledTimes(2);
});

test("a link that falls silent is given up", async () => {
  const { socket, link } = await connect();
  link.answering = false;
  await vi.advanceTimersByTimeAsync(PING_MS + REPLY_MS);
  expect(socket.status.value).toBe("offline");
  expect(link.close).toHaveBeenCalledOnce();
});

test("a request in flight when the link closes fails as one worth repeating", async () => {
  const { socket, link } = await connect();
  link.answering = false;
  const request = socket.request({ type: "ping" });
  link.onclose?.({ code: 1006 });
  await expect(request).rejects.toMatchObject({ transient: true });
});

test("an error frame fails the request that it names and no other", async () => {
  const { socket, link } = await connect();
  link.answering = false;
  const [first, second] = [socket.request({ type: "ping" }), socket.request({ type: "ping" })];
  link.say({
    type: "error",
    id: link.sent[2]?.id,
    code: "capture_required",
    detail: "",
    status: 422,
  });
  link.say({ type: "ok", id: link.sent[1]?.id });
  await expect(second).rejects.toMatchObject({ code: "capture_required", transient: false });
  await expect(first).resolves.toBeUndefined();
});

test("a token that the server refuses is replaced before the next attempt", async () => {
  const { link, links } = await connect();
  link.answering = false;
  await vi.advanceTimersByTimeAsync(PING_MS);
  link.say({ type: "error", id: link.sent[1]?.id, code: "token_expired", detail: "", status: 401 });
  await vi.advanceTimersByTimeAsync(1000);
  expect(links[1]?.sent).toMatchObject([{ type: "auth", token: "renewed" }]);
});

test("a revoked token is no outage, unless its replacement is turned down too", async () => {
  const { socket, link, links } = await connect();
  link.onclose?.({ code: 4401 });
  expect(socket.status.value).toBe("connecting");
  await vi.advanceTimersByTimeAsync(0);
  expect(links[1]?.sent).toMatchObject([{ type: "auth", token: "renewed" }]);

  links[1]?.onclose?.({ code: 4401 });
  links[2]?.onclose?.({ code: 4401 });
  expect(socket.status.value).toBe("offline");
});
