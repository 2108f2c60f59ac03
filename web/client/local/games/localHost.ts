import { effect, signal, untracked } from "@preact/signals";
import { Problem } from "../../api/problem";
import type { GameCommands } from "../../api/resources/games";
import { backoffMs } from "../../api/retry";
import { me, myId } from "../../api/session";
import type { Listener } from "../../api/socket/socket";
import type { ClientFrame, Game, Hint, NewGame, Side } from "../../api/types";
import { isVisible } from "../../browser/visibility";
import { parsed, withRules, withSearch } from "../../worker/workers";
import { requireUnrated } from "../analysis";
import {
  changeGame,
  localGames,
  readGame,
  withPlayer,
  type GameState,
  type StoredGame,
} from "./store";

/** While a clock runs, a tab that shows the game notes this often that it is still there. */
const HEARTBEAT_MS = 1000;
/** A longer gap between heartbeats means that the page was closed, hidden or frozen. */
const AWAY_MS = 3000;

type Frame = ClientFrame | { type: "tick" };
/** With `away_since`, the running clock first gets back the time since then. */
type Step = (record: string, away_since?: number) => Promise<GameState>;

const applying =
  (frame: Frame): Step =>
  (record, away_since) =>
    parsed(withRules((module) => module.command(record, JSON.stringify({ ...frame, away_since }))));

const tick = applying({ type: "tick" });

const wasAway = ({ game }: GameState, since: number) =>
  Boolean(game.clocks?.running) && Date.now() - since > AWAY_MS;

/** Whether a computer has the move, or has yet to answer an offer of a draw. */
function awaitsComputer({ seats, turn, draw_offers, out }: Game): boolean {
  const owesAnswer = (side: Side) =>
    draw_offers.length > 0 &&
    !draw_offers.includes(side) &&
    !out.some((each) => each.side === side);
  return seats.some(({ side, computer }) => computer && (side === turn || owesAnswer(side)));
}

/**
 * Does for one game in this browser what the server does for others: it judges commands, stores
 * the result before it shows it, runs the clocks and moves for the computer. Any number of tabs may
 * host one game, since the store lets only one of two simultaneous changes through.
 */
export class LocalHost {
  /** Why the computer cannot move or the clocks cannot run. It is tried again meanwhile. */
  readonly problem = signal<Problem | undefined>(undefined);

  readonly commands: GameCommands = {
    resign: (game) => this.change(applying({ type: "resign", game })),
    leave: (game) => this.change(applying({ type: "leave", game })),
    claim: (game) => this.change(applying({ type: "claim", game })),
    agreeToDraw: (game) => this.change(applying({ type: "draw", game })),
    declineDraw: (game) => this.change(applying({ type: "decline_draw", game })),
    undo: (game) => this.change(applying({ type: "undo", game })),
    redo: (game) => this.change(applying({ type: "redo", game })),
    setLevel: (game, level) => this.change(applying({ type: "level", game, level })),
    hint: () => this.hint(),
  };

  private listener: Listener | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private computerSearch: { record: string; stop: AbortController } | undefined;
  private hintSearch: { revision: number; stop: AbortController } | undefined;

  private constructor(private stored: StoredGame) {}

  /** Resolves to undefined unless this browser has a game of that id for the present user. */
  static async open(id: string): Promise<LocalHost | undefined> {
    const stored = await readGame(id).catch(() => undefined);
    if (!stored || stored.user !== myId.peek()) return undefined;
    const host = new LocalHost(stored);
    // The stored clocks are those of the last change.
    if (stored.game.clocks?.running) await host.change(tick);
    return host;
  }

  get game(): Game {
    return withPlayer(this.stored);
  }

  /** The terms of a rematch: the last level, and the next side in the order of play. */
  get rematchTerms(): NewGame {
    const { terms, game } = this.stored;
    const computer = game.seats.find((seat) => seat.computer)?.computer;
    if (!computer) return terms;
    const own = game.seats.findIndex((seat) => !seat.computer);
    return { ...terms, computer, side: game.seats[(own + 1) % game.seats.length]?.side };
  }

  async pdn(): Promise<Blob> {
    const name = me.peek()?.name;
    return new Blob([await withRules((module) => module.gamePdn(this.stored.record, name))]);
  }

  /** The game goes on only while it has a listener. */
  listen(listener: Listener): () => void {
    this.listener = listener;
    const stopWatchingTabs = effect(() => {
      const listed = localGames.value.find(({ game }) => game.id === this.stored.game.id);
      if (listed && listed.record !== this.stored.record) untracked(() => this.refresh());
    });
    const stopWatchingPage = isVisible.subscribe(() => this.refresh());
    return () => {
      stopWatchingTabs();
      stopWatchingPage();
      this.listener = undefined;
      this.schedule();
    };
  }

  async request(frame: ClientFrame): Promise<void> {
    if (frame.type === "unwatch") return;
    await this.change(frame.type === "watch" ? tick : applying(frame));
  }

  private refresh(): void {
    this.change(tick).catch((error: unknown) => this.retryLater(error));
  }

  private retryLater(error: unknown): void {
    const problem = (this.problem.value = Problem.from(error));
    clearTimeout(this.timer);
    if (!this.listener || problem.status === 404) return;
    this.timer = setTimeout(() => this.refresh(), backoffMs(this.failures++));
  }

  /** Changes run one at a time, in the order in which they were asked for. */
  private change(step: Step): Promise<Game> {
    const changing = this.queue.then(async () => {
      const { record } = this.stored;
      this.stored = await this.commit(step);
      if (this.stored.record !== record) this.listener?.frame?.({ type: "game", game: this.game });
      this.schedule();
      return this.game;
    });
    this.queue = changing.catch(() => undefined);
    return changing;
  }

  private async commit(step: Step): Promise<StoredGame> {
    for (;;) {
      const before = await readGame(this.stored.game.id);
      // A finished game leaves the store once the server has it.
      if (!before && this.stored.game.outcome) {
        return { ...this.stored, ...(await step(this.stored.record)) };
      }
      if (!before) throw new Problem({ status: 404, code: "local_game_gone" });

      const startedAt = Date.now();
      const awaySince = wasAway(before, before.seenAt) ? before.seenAt : undefined;
      const { record, game, deadline_ms } = await step(before.record, awaySince);
      // The device may have gone to sleep in the middle of the step, which must not cost the game.
      if (wasAway(before, startedAt)) continue;
      const after = await changeGame(before, { record, game, deadline_ms, seenAt: Date.now() });
      if (after) return after;
    }
  }

  /** Starts what the game now waits for, and stops the searches that it has outrun. */
  private schedule(): void {
    const { record, game, deadline_ms } = this.stored;
    const inPlay = this.listener !== undefined && !game.outcome;
    const running = inPlay && (isVisible.peek() || !game.clock);

    clearTimeout(this.timer);
    if (running && deadline_ms !== null) {
      const waitMs = Math.min(HEARTBEAT_MS, deadline_ms - Date.now());
      this.timer = setTimeout(() => this.refresh(), waitMs);
    }
    if (!inPlay || this.hintSearch?.revision !== game.revision) this.hintSearch?.stop.abort();
    if (!inPlay || this.computerSearch?.record !== record) {
      this.computerSearch?.stop.abort();
      this.computerSearch = undefined;
    }
    if (!inPlay || !awaitsComputer(game)) {
      this.problem.value = undefined;
      this.failures = 0;
    } else if (running && !this.computerSearch) {
      void this.moveForComputer();
    }
  }

  private async moveForComputer(): Promise<void> {
    const { record, game } = this.stored;
    const search = (this.computerSearch = { record, stop: new AbortController() });
    try {
      const moved = await parsed<GameState>(
        withSearch(game.variant, search.stop.signal, (module) => module.computerMove(record)),
      );
      await this.change(async (present, awaySince) => {
        if (present === record && awaySince === undefined) return moved;
        // The game has changed, or the move was timed across a freeze, so the search starts again.
        if (this.computerSearch === search) this.computerSearch = undefined;
        return tick(present, awaySince);
      });
    } catch (error) {
      if (search.stop.signal.aborted) return;
      this.computerSearch = undefined;
      this.retryLater(error);
    }
  }

  private async hint(): Promise<Hint> {
    const { record, game } = this.stored;
    const { variant, fen, revision } = game;
    this.hintSearch?.stop.abort();
    const { stop } = (this.hintSearch = { revision, stop: new AbortController() });
    await requireUnrated(variant, fen, stop.signal);
    return parsed(withSearch(variant, stop.signal, (module) => module.hint(record)));
  }
}
