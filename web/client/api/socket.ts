import { signal } from "@preact/signals";

import { once } from "./keys";
import { Problem } from "./problem";
import { backoffMs } from "./retry";
import type { ClientFrame, News, ServerFrame } from "./types";

/** A dead link rarely closes by itself, so we ask at this pace and give up on silence. */
export const PING_MS = 5000;
export const REPLY_MS = 5000;
/** The close code for a token that has expired or been revoked. */
const UNAUTHENTICATED = 4401;

export interface Listener {
  /** Called on every new connection: whatever was said in between is lost, so catch up here. */
  connected?(): void;
  news?(frame: News): void;
}

interface Tokens {
  accessToken(): Promise<string>;
  renewToken(): Promise<string>;
}

/** The page's one WebSocket. It signs in, notices silence and reconnects until it succeeds. */
export class Socket {
  readonly status = signal<"connecting" | "online" | "offline">("connecting");

  private link: WebSocket | undefined;
  private token: string | undefined;
  /** The server turned the last token down, however fresh it looks from here. */
  private refused = false;
  private failures = 0;
  private lastId = 0;
  /** The one thing awaited next: the link opening, the next ping or the next attempt. */
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly awaited = new Map<number, (problem?: Problem) => void>();
  private readonly listeners = new Set<Listener>();

  constructor(
    private readonly open: () => WebSocket,
    private readonly tokens: Tokens,
  ) {}

  /** Starts afresh, replacing the present connection if there is one. */
  connect(): void {
    this.close();
    if (this.status.peek() === "online") this.status.value = "connecting";
    const link = (this.link = this.open());
    link.onopen = () => void this.keepAlive(link);
    link.onmessage = ({ data }) => this.receive(JSON.parse(data as string) as ServerFrame);
    link.onclose = ({ code }) => (code === UNAUTHENTICATED ? this.changeToken() : this.drop());
    this.timer = setTimeout(() => this.drop(), 2 * REPLY_MS);
  }

  /** Gives the connection up for lost and plans the next attempt. */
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
    return once(frame, (key) => this.exchange(frame, key));
  }

  /** A sign-out or a new password is no outage, so the first new attempt is made unannounced. */
  private changeToken(): void {
    this.refused = true;
    if (this.status.peek() === "online") this.connect();
    else this.drop();
  }

  private exchange(frame: ClientFrame, key?: string): Promise<void> {
    return new Promise((resolve, reject) => {
      const id = ++this.lastId;
      const deadline = setTimeout(() => this.drop(), REPLY_MS);
      this.awaited.set(id, (problem) => {
        clearTimeout(deadline);
        this.awaited.delete(id);
        if (problem) reject(problem);
        else resolve();
      });
      this.link?.send(JSON.stringify({ ...frame, id, key }));
    });
  }

  /** Sends the token whenever there is a new one, the first time included, and else a ping. */
  private async keepAlive(link: WebSocket): Promise<void> {
    try {
      const token = await (this.refused ? this.tokens.renewToken() : this.tokens.accessToken());
      this.refused = false;
      if (link !== this.link) return;
      await this.exchange(token === this.token ? { type: "ping" } : { type: "auth", token });
      this.token = token;
    } catch (error) {
      if (error instanceof Problem && error.status === 401) this.refused = true;
      if (link === this.link) this.drop();
      return;
    }
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.keepAlive(link), PING_MS);
    if (this.status.peek() === "online") return;
    this.failures = 0;
    this.status.value = "online";
    for (const listener of [...this.listeners]) listener.connected?.();
  }

  private receive(frame: ServerFrame): void {
    if (frame.type === "ok" || frame.type === "error") {
      this.awaited.get(Number(frame.id))?.(frame.type === "error" ? new Problem(frame) : undefined);
    } else {
      for (const listener of [...this.listeners]) listener.news?.(frame);
    }
  }

  private close(): void {
    clearTimeout(this.timer);
    if (this.link) {
      this.link.onopen = this.link.onmessage = this.link.onclose = null;
      this.link.close();
    }
    this.link = this.token = undefined;
    for (const settle of [...this.awaited.values()]) settle(Problem.unreachable());
  }
}
