import { batch, computed, signal, type Signal } from "@preact/signals";
import type { Move, Successor, UploadedGame, Variant } from "../api/types";
import { isOffered, legalMoves } from "../api/variants";
import { samePath } from "../board/position";
import { stored } from "../browser/stored";
import { nodesOf, rootAt, Tree, type Node } from "./tree";

export interface Work {
  nodes: Node[];
  tags: Record<string, string>;
  /** What the server remarked on the file that it came from. */
  warnings: UploadedGame["warnings"];
  /** The line under review, by its last node, and the finished game that it is, if any. */
  reviewed: { end: number; game?: string } | null;
}

export const workAt = (fen: string): Work => ({
  nodes: [rootAt(fen)],
  tags: {},
  warnings: [],
  reviewed: null,
});

export function workOn(game: UploadedGame): Work {
  return { nodes: nodesOf(game), tags: game.tags, warnings: game.warnings, reviewed: null };
}

/** What is on an analysis board, and the place in it. */
export class Study {
  private readonly nodes = computed(() => this.work.value.nodes);
  private readonly place = signal(0);
  readonly tree = computed(() => new Tree(this.variant, this.nodes.value));
  readonly node = computed(() => this.tree.value.find(this.place.value) ?? this.tree.value.root);
  /** A game on a board that has gone can be reviewed, but the server lists no other moves on it. */
  readonly playable: boolean;
  /** What the last change threw away, until the next. */
  readonly lost = signal<{ how: "removed" | "replaced"; work: Work; place: number } | null>(null);

  constructor(
    readonly variant: Variant,
    readonly work: Signal<Work>,
  ) {
    this.playable = isOffered(variant);
  }

  show(node: Node): void {
    this.place.value = node.id;
  }

  private change(part: Partial<Work>, place: number, how?: "removed" | "replaced"): void {
    batch(() => {
      this.lost.value = how ? { how, work: this.work.value, place: this.place.value } : null;
      this.work.value = { ...this.work.value, ...part };
      this.place.value = place;
    });
  }

  /** Makes one of the legal moves of the position on the board. */
  play(move: Move, legal: Successor[]): void {
    const successor = legal.find((each) => samePath(each.path, move.path));
    if (!successor) return;
    const [{ nodes }, node] = this.tree.value.play(this.node.value, successor, legal);
    this.change({ nodes }, node.id);
  }

  /** Adds a whole line, and shows its first move. */
  async follow(from: Node, moves: Move[]): Promise<void> {
    const steps: [Successor, Successor[]][] = [];
    for (const move of moves) {
      const legal = await legalMoves(this.variant.id, steps.at(-1)?.[0].fen ?? from.fen);
      const successor = legal.find((each) => samePath(each.path, move.path));
      if (!successor) break;
      steps.push([successor, legal]);
    }
    let [tree, node] = [this.tree.value, from];
    // The board may have changed in the meantime.
    if (tree.find(from.id)?.fen !== from.fen) return;
    const added = steps.map((step) => ([tree, node] = tree.play(node, ...step))[1]);
    this.change({ nodes: tree.nodes }, (added[0] ?? from).id);
  }

  promote(node: Node): void {
    this.change({ nodes: this.tree.value.promoted(node).nodes }, node.id);
  }

  remove(node: Node): void {
    const tree = this.tree.value.without(node);
    const { reviewed } = this.work.value;
    const part = { nodes: tree.nodes, reviewed: tree.find(reviewed?.end) ? reviewed : null };
    this.change(part, node.parent ?? 0, "removed");
  }

  replace(work: Work): void {
    this.change(work, 0, this.nodes.value.length > 1 ? "replaced" : undefined);
  }

  undo(): void {
    const lost = this.lost.value;
    if (lost) this.change(lost.work, lost.place);
  }

  /** Puts the main line under review. */
  review(game?: string): void {
    const tree = this.tree.value;
    this.change({ reviewed: { end: tree.endFrom(tree.root).id, game } }, this.place.value);
  }
}

const studies = new Map<string, Study>();

/** Each variant has one analysis board, which this browser remembers. */
export function studyOf(variant: Variant): Study {
  const study =
    studies.get(variant.id) ??
    new Study(variant, stored(`analysis.${variant.id}`, workAt(variant.start)));
  studies.set(variant.id, study);
  return study;
}
