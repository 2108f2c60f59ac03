import { signal } from "@preact/signals";
import { withIdempotencyKey } from "../idempotency";
import { Problem } from "../problem";
import { backoffMs } from "../retry";
import type { ClientFrame, PushFrame, ServerFrame } from "../types";

/**
 * A dead connection rarely closes by itself, so it is pinged at this interval and dropped on
 * silence.
 */
export const PING_MS = 5000;
export const REPLY_MS = 5000;
/** The close code for a token that has expired or been revoked. */
const UNAUTHENTICATED = 4401;

export interface Listener {
  /**
   * Called on every new connection. Frames sent between connections are lost, so ask again here.
   */
  connected?(): void;
  frame?(frame: PushFrame): void;
}

interface Tokens {
  accessToken(): Promise<string>;
  renewToken(): Promise<string>;
}

/** The page's one WebSocket. It signs in, notices silence and reconnects until it succeeds. */
export class Socket {
  readonly status = signal<"connecting" | "online" | "offline">("connecting");

  private webSocket: WebSocket | undefined;
  private token: string | undefined;
  /** Whether the server refused the last token, even though it has not expired by this clock. */
  private refused = false;
  private failures = 0;
  private lastId = 0;
  /**
   * The one running timer: for the connection to open, for the next ping, or for the next attempt.
   */
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly pendingReplies = new Map<number, (problem?: Problem) => void>();
  private readonly listeners = new Set<Listener>();

  constructor(
    private readonly open: () => WebSocket,
    private readonly tokens: Tokens,
  ) {}

  /** Starts afresh, replacing the present connection if there is one. */
  connect(): void {
    this.close();
    if (this.status.peek() === "online") this.status.value = "connecting";
    const webSocket = (this.webSocket = this.open());
    webSocket.onopen = () => void this.keepAlive(webSocket);
    webSocket.onmessage = ({ data }) => this.receive(JSON.parse(data as string) as ServerFrame);
    webSocket.onclose = ({ code }) => (code === UNAUTHENTICATED ? this.changeToken() : this.drop());
    this.timer = setTimeout(() => this.drop(), 2 * REPLY_MS);
  }

  /** Closes the connection and schedules the next attempt. */
  drop(): void {
    this.close();
    this.status.value = "offline";
    this.timer = setTimeout(() => this.connect(), backoffMs(this.failures++));
  }

  listen(listener: Listener): () => void {
    this.listeners.add(listener);
    if (this.status.peek() === "online") listener.connected?.();
    return () => this.listeners.delete(listener);
  }

  /**
   * Resolves when the server acknowledges the frame. Nothing is queued while offline, and a frame
   * that is sent again after a lost answer acts once.
   */
  request(frame: ClientFrame): Promise<void> {
    if (this.status.peek() !== "online") return Promise.reject(Problem.unreachable());
    return withIdempotencyKey(frame, (key) => this.sendAndWait(frame, key));
  }

  /** A sign-out or a new password is not an outage, so the first reconnection shows no warning. */
  private changeToken(): void {
    this.refused = true;
    if (this.status.peek() === "online") this.connect();
    else this.drop();
  }

  private sendAndWait(frame: ClientFrame, key?: string): Promise<void> {
    return new Promise((resolve, reject) => {
      const id = ++this.lastId;
      // A snapshot may wait for a slow service, which is no reason to give the connection up.
      const deadline =
        frame.type === "subscribe" ? undefined : setTimeout(() => this.drop(), REPLY_MS);
      this.pendingReplies.set(id, (problem) => {
        clearTimeout(deadline);
        this.pendingReplies.delete(id);
        if (problem) reject(problem);
        else resolve();
      });
      this.webSocket?.send(JSON.stringify({ ...frame, id, key }));
    });
  }

  /** Sends the token whenever there is a new one, the first time included, and else a ping. */
  private async keepAlive(webSocket: WebSocket): Promise<void> {
    try {
      const token = await (this.refused ? this.tokens.renewToken() : this.tokens.accessToken());
      this.refused = false;
      if (webSocket !== this.webSocket) return;
      await this.sendAndWait(token === this.token ? { type: "ping" } : { type: "auth", token });
      this.token = token;
    } catch (error) {
      if (error instanceof Problem && error.status === 401) this.refused = true;
      if (webSocket === this.webSocket) this.drop();
      return;
    }
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.keepAlive(webSocket), PING_MS);
    if (this.status.peek() === "online") return;
    this.failures = 0;
    this.status.value = "online";
    for (const listener of [...this.listeners]) listener.connected?.();
  }

  private receive(frame: ServerFrame): void {
    if (frame.type === "ok" || frame.type === "error") {
      this.pendingReplies.get(Number(frame.id))?.(
        frame.type === "error" ? Problem.refusal(frame) : undefined,
      );
    } else {
      for (const listener of [...this.listeners]) listener.frame?.(frame);
    }
  }

  private close(): void {
    clearTimeout(this.timer);
    if (this.webSocket) {
      this.webSocket.onopen = this.webSocket.onmessage = this.webSocket.onclose = null;
      this.webSocket.close();
    }
    this.webSocket = this.token = undefined;
    for (const settle of [...this.pendingReplies.values()]) settle(Problem.unreachable());
  }
}
