import { batch, signal, type Signal } from "@preact/signals";

import { Problem } from "../api/problem";
import { backoffMs, retry } from "../api/retry";
import type { Socket } from "../api/socket";
import type { Game, Move, Moved, News, Square } from "../api/types";

/** One game, kept in step with the server through lost frames and lost connections. */
export class Table {
  readonly game: Signal<Game>;
  /** The player's move, shown on the board while it is on its way. */
  readonly pending = signal<Move | null>(null);
  /** Why the player's last attempt at a move was refused. */
  readonly refusal = signal<Problem | null>(null);
  /** When the game's clocks were read, on the `performance.now()` scale. */
  readAt = performance.now();

  private left = false;

  constructor(
    game: Game,
    private readonly socket: Pick<Socket, "listen" | "request">,
  ) {
    this.game = signal(game);
  }

  private get id(): string {
    return this.game.peek().id;
  }

  /** Follows the game until the returned function is called. */
  follow(): () => void {
    const stop = this.socket.listen({
      connected: () => this.watch(),
      news: (news) => this.receive(news),
    });
    return () => {
      stop();
      this.left = true;
      this.socket.request({ type: "unwatch", game: this.id }).catch(() => undefined);
    };
  }

  /** Takes a snapshot, unless it was overtaken on its way here. */
  update(game: Game): void {
    const known = this.game.peek();
    if (game.seq < known.seq) return;
    this.readAt = performance.now();
    batch(() => {
      if (game.revision !== known.revision || game.outcome) {
        this.pending.value = this.refusal.value = null;
      }
      this.game.value = game;
    });
  }

  /** Shows a legal move at once, and sends it until the server answers: a repeat is harmless. */
  async play(move: Move): Promise<void> {
    batch(() => {
      this.pending.value = move;
      this.refusal.value = null;
    });
    await this.send(move.path, Infinity);
  }

  /** Sends a path that is not among the legal moves: only the server can name the rule against it. */
  async ask(path: Square[]): Promise<void> {
    await this.send(path, 1);
  }

  private async send(path: Square[], attempts: number): Promise<void> {
    const { revision } = this.game.peek();
    try {
      const frame = { type: "move", game: this.id, revision, path } as const;
      await retry(() => this.socket.request(frame), attempts);
    } catch (error) {
      if (this.game.peek().revision !== revision) return;
      const problem = Problem.from(error);
      batch(() => {
        if (this.pending.peek()?.path === path) this.pending.value = null;
        if (!this.pending.peek()) this.refusal.value = problem;
      });
      if (problem.status === 409) this.watch();
    }
  }

  /** Asks for a snapshot and all that follows it. Missed frames would bring stale clocks. */
  private watch(failures = 0): void {
    if (this.left) return;
    this.socket.request({ type: "watch", game: this.id }).catch((error: unknown) => {
      // Without a connection there is no need to retry: the next one starts by watching.
      const { transient, code } = Problem.from(error);
      if (transient && code !== "unreachable") {
        setTimeout(() => this.watch(failures + 1), backoffMs(failures));
      }
    });
  }

  private receive(news: News): void {
    const { seq } = this.game.peek();
    if (news.type === "game" && news.game.id === this.id) {
      this.update(news.game);
    } else if (news.type === "moved" && news.game === this.id && news.seq > seq) {
      if (news.seq === seq + 1) this.update(afterFrame(this.game.peek(), news));
      else this.watch();
    } else if (news.type === "heartbeat" && (news.games[this.id] ?? 0) > seq) {
      this.watch();
    }
  }
}

function afterFrame(game: Game, frame: Moved): Game {
  const { seq, revision, fen, turn, legal, outcome, clocks, nearest_draw, draw_offers } = frame;
  const news = { seq, revision, fen, turn, legal, outcome, clocks, nearest_draw, draw_offers };
  return { ...game, ...news, moves: [...game.moves, frame.move] };
}
