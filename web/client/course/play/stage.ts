import { signal } from "@preact/signals";
import { retry } from "../../api/retry";
import type { Square, Successor } from "../../api/types";
import { legalMoves } from "../../api/variants";
import { travelMs } from "../../board/playback";
import { firstScene, nextScene, type Scene } from "../../board/scene";
import { prefersReducedMotion } from "../../browser/media";
import type { Seat } from "../lessons/seat";
import type { MovesOf } from "../lessons/trail";
import type { Remark } from "../words";

export type Mood = "calm" | "glad" | "careful";

/** What the child has done. */
type Deed =
  | { kind: "move"; move: Successor }
  | { kind: "tap"; square: Square | undefined }
  | { kind: "refused" | "help" | "back" | "on" };

/** All that is on screen during a lesson. */
export interface View {
  scene: Scene;
  /** `task` is the lesson's own sentence. */
  remark: Remark | "task";
  mood: Mood;
  /** What is expected of the child. */
  awaits: "nothing" | "watching" | "move" | "tap" | "decision";
  legal: Successor[];
  stars: Square[];
  flowers: Square[];
  /** Empty squares that wait to be touched. */
  spots: Square[];
  /** Where a man would be crowned, when that is the goal. */
  crowns?: Square[];
  /** The squares that the guide's hand leads through. */
  pointed?: Square[];
  threat?: Square[];
  forbidden?: Square[];
  canGoBack?: boolean;
}

/** Long enough for a child to follow one thing before the next. */
export const BEAT_MS = 900;
const BREATH_MS = 250;

/** Where a task is played out. A task is an async function that waits here for time and the child. */
export class Stage {
  readonly view = signal<View>({
    scene: firstScene(""),
    remark: "watch",
    mood: "calm",
    awaits: "nothing",
    legal: [],
    stars: [],
    flowers: [],
    spots: [],
  });
  private readonly known = new Map<string, Promise<Successor[]>>();
  private hear: ((deed: Deed) => void) | undefined;
  private wake: (() => void) | undefined;
  private skipping = false;
  private closed = false;

  constructor(readonly seat: Seat) {}

  readonly movesOf: MovesOf = (fen) => {
    const moves = this.known.get(fen) ?? retry(() => legalMoves(this.seat.variant.id, fen), 6);
    this.known.set(fen, moves);
    return moves;
  };

  get scene(): Scene {
    return this.view.peek().scene;
  }

  show(change: Partial<View>): void {
    this.view.value = { ...this.view.peek(), ...change };
  }

  say(remark: View["remark"], mood: Mood = "calm"): void {
    this.show({ remark, mood });
  }

  /** Never ends once the stage is closed, which is how a task is abandoned. */
  pause(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const wake = () => {
        if (!this.closed) resolve();
      };
      this.wake = wake;
      if (this.skipping) wake();
      else setTimeout(wake, ms);
    });
  }

  /** Makes a move, and waits until the eye has followed it. */
  async move(move: Successor): Promise<void> {
    this.show({ scene: nextScene(this.scene, move), pointed: undefined, threat: undefined });
    await this.pause(
      BREATH_MS + (prefersReducedMotion.peek() ? 0 : travelMs(move.path) + BREATH_MS),
    );
  }

  /** Something that the guide does while the child looks on, and that the child may cut short. */
  async demonstrate(act: () => Promise<void>): Promise<void> {
    this.show({ awaits: "watching" });
    await act();
    this.skipping = false;
    this.show({ awaits: "nothing", pointed: undefined, threat: undefined, forbidden: undefined });
  }

  skip(): void {
    if (this.view.peek().awaits !== "watching") return;
    this.skipping = true;
    this.wake?.();
  }

  ask(awaits: "move" | "tap" | "decision", more: Partial<View> = {}): Promise<Deed> {
    this.show({ awaits, ...more });
    return new Promise((resolve) => (this.hear = resolve));
  }

  answer(deed: Deed): void {
    const { hear } = this;
    if (!hear) return;
    this.hear = undefined;
    this.show({ awaits: "nothing" });
    hear(deed);
  }

  close(): void {
    this.closed = true;
  }
}
