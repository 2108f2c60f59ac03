import { batch, signal, type Signal } from "@preact/signals";
import { Problem } from "../../api/problem";
import { backoffMs, retry } from "../../api/retry";
import type { Game, Hint, Move, Moved, PushFrame, Square } from "../../api/types";
import type { Premove } from "../../board/input/entry";
import { moveFor } from "../../board/input/premove";
import { isCorrespondence } from "../../correspondence/deadline";
import type { Host } from "./host";

/** Without this, the server estimates the lag from the socket's round trip. */
interface Timing {
  think_ms: number;
}

/** The tables that are following their game. Two may show one game, and the server has one watch. */
const following = new Set<Table>();

/** One game, kept in step with its host through lost frames and lost connections. */
export class Table {
  readonly game: Signal<Game>;
  /** The player's move, shown on the board while it is on its way. */
  readonly pending = signal<Move | null>(null);
  /** A correspondence move, shown on the board until the player confirms or cancels it. */
  readonly unconfirmed = signal<Move | null>(null);
  /** Why the player's last attempt at a move was refused. */
  readonly refusal = signal<Problem | null>(null);
  /** What the player wants to play as soon as the opponent has moved. */
  readonly premove = signal<Premove | null>(null);
  readonly hint = signal<Move | null>(null);
  /** When the game's clocks were read, on the `performance.now()` scale. */
  readAt = performance.now();
  /** When the present turn began on that scale, or else when the page first saw it. */
  turnSeenAt = this.readAt;
  /** Whether the present position came from taking moves back. */
  takenBack = false;

  /** The one position that the premove is for. */
  private premoveFor = { revision: 0, ply: 0, out: 0 };
  /** The last seq that came by the socket, whose frames never overtake each other. */
  private lastSocketSeq: number;

  constructor(
    game: Game,
    readonly host: Host,
  ) {
    this.game = signal(game);
    this.lastSocketSeq = game.seq;
  }

  private get id(): string {
    return this.game.peek().id;
  }

  /** Follows the game until the returned function is called. */
  follow(): () => void {
    following.add(this);
    const stop = this.host.listen({
      connected: () => this.watch(),
      frame: (frame) => this.receive(frame),
    });
    return () => {
      stop();
      following.delete(this);
      if ([...following].some(({ id, host }) => id === this.id && host === this.host)) return;
      this.host.request({ type: "unwatch", game: this.id }).catch(() => undefined);
    };
  }

  /** Takes a snapshot, unless it was overtaken on its way here. */
  update(game: Game): void {
    if (game.seq >= this.game.peek().seq) this.show(game);
  }

  private show(game: Game): void {
    const known = this.game.peek();
    this.readAt = performance.now();
    if (game.revision !== known.revision) {
      this.turnSeenAt = this.readAt;
      this.takenBack = game.moves.length < known.moves.length;
    }
    batch(() => {
      if (game.revision !== known.revision || game.outcome) {
        this.pending.value = this.unconfirmed.value = this.refusal.value = this.hint.value = null;
      }
      this.game.value = game;
      this.settlePremove(game);
    });
  }

  /** Stores a premove to play after so many of the opponents' moves. Null cancels it. */
  setPremove(premove: Premove | null, theirs = 1): void {
    const { revision, moves, out } = this.game.peek();
    const ahead = theirs + (this.pending.peek() ? 1 : 0);
    this.premoveFor = { revision: revision + ahead, ply: moves.length + ahead, out: out.length };
    this.premove.value = premove;
  }

  private settlePremove({ revision, moves, legal, outcome, out }: Game): void {
    const premove = this.premove.peek();
    if (!premove) return;
    const toGo = this.premoveFor.revision - revision;
    // A takeback raises the revision too, but only moves raise it in step with the ply.
    const onCourse =
      !outcome && out.length === this.premoveFor.out && toGo === this.premoveFor.ply - moves.length;
    if (onCourse && toGo > 0) return;
    this.premove.value = null;
    const move = onCourse && toGo === 0 && moveFor(premove, legal);
    if (move) void this.play(move, { think_ms: 0 });
  }

  /** Shows a hint, unless the board has changed while it was being found. */
  showHint({ revision, move }: Hint): void {
    if (revision === this.game.peek().revision && !this.pending.peek()) this.hint.value = move;
  }

  /** Shows a legal move at once. It is sent too, unless the game is by correspondence. */
  async play(move: Move, timing?: Timing): Promise<void> {
    if (this.pending.peek()) return;
    if (!isCorrespondence(this.game.peek())) return this.submit(move, timing);
    batch(() => {
      this.unconfirmed.value = move;
      this.refusal.value = null;
    });
  }

  async confirmMove(): Promise<void> {
    const move = this.unconfirmed.peek();
    if (move) await this.submit(move);
  }

  cancelMove(): void {
    this.unconfirmed.value = null;
  }

  /** Sends a move until the server answers: a repeat is harmless. */
  private async submit(move: Move, timing?: Timing): Promise<void> {
    batch(() => {
      this.pending.value = move;
      this.unconfirmed.value = this.refusal.value = this.hint.value = null;
    });
    await this.send(move.path, Infinity, timing);
  }

  /** Sends a path that is not among the legal moves: only the server can name the rule against it. */
  async sendIllegalMove(path: Square[]): Promise<void> {
    await this.send(path, 1);
  }

  private async send(path: Square[], attempts: number, timing?: Timing): Promise<void> {
    const { revision } = this.game.peek();
    try {
      const frame = { type: "move", game: this.id, revision, path, ...timing } as const;
      await retry(() => this.host.request(frame), attempts);
    } catch (error) {
      if (this.game.peek().revision !== revision) return;
      const problem = Problem.from(error);
      batch(() => {
        if (this.pending.peek()?.path === path) this.pending.value = this.premove.value = null;
        if (!this.pending.peek()) this.refusal.value = problem;
      });
      if (problem.status === 409) this.watch();
    }
  }

  /** Asks for a snapshot and all that follows it. Missed frames would bring stale clocks. */
  private watch(failures = 0): void {
    if (!following.has(this)) return;
    this.host.request({ type: "watch", game: this.id }).catch((error: unknown) => {
      // Without a connection there is no need to retry: the next one starts by watching.
      const { transient, code } = Problem.from(error);
      if (transient && code !== "unreachable") {
        setTimeout(() => this.watch(failures + 1), backoffMs(failures));
      }
    });
  }

  private receive(frame: PushFrame): void {
    const { seq } = this.game.peek();
    if (frame.type === "game" && frame.game.id === this.id) {
      // The seq goes back if the database lost its last commits, and play goes on from there.
      if (frame.game.seq < this.lastSocketSeq) this.show(frame.game);
      else this.update(frame.game);
      this.lastSocketSeq = frame.game.seq;
    } else if (frame.type === "moved" && frame.game === this.id) {
      this.lastSocketSeq = frame.seq;
      if (frame.seq === seq + 1) this.update(afterFrame(this.game.peek(), frame));
      else if (frame.seq > seq) this.watch();
    } else if (frame.type === "heartbeat" && (frame.games[this.id] ?? 0) > seq) {
      this.watch();
    }
  }
}

function afterFrame(game: Game, frame: Moved): Game {
  const { seq, revision, fen, turn, legal, outcome, clocks, nearest_draw, draw_offers, out } =
    frame;
  const position = { fen, turn, legal, out, moves: [...game.moves, frame.move] };
  const progress = { seq, revision, outcome, clocks, nearest_draw, draw_offers };
  // These are absent when they no longer apply, and must then replace the old values too.
  const { deadline_at, holiday_until, takeback_asked_by } = frame;
  const turnState = { deadline_at, holiday_until, takeback_asked_by };
  return { ...game, ...position, ...progress, ...turnState, redoable_plies: 0 };
}
