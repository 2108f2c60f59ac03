import type { Side, Square, Variant } from "../../api/types";
import { layOut, type Geometry, type Place } from "../../board/geometry";
import { sideToMove } from "../../board/position";
import { listed } from "./lesson";

/** The child's place at the board. It turns a lesson's squares into the variant's own. */
export class Seat {
  /** Whichever side moves first. */
  readonly side: Side;
  readonly geometry: Geometry;
  private readonly letter: string;

  constructor(readonly variant: Variant) {
    this.side = sideToMove(variant.start) ?? "white";
    this.letter = variant.start.charAt(0);
    this.geometry = layOut(variant.board, this.side);
  }

  /** A cell's name in a lesson. The light cells have one too. */
  seen({ x, y }: Place): string {
    const { box } = this.geometry;
    return "abcdefgh".charAt(Math.floor(x - box.x)) + String(Math.ceil(box.y + box.height - y));
  }

  square(seen: string): Square {
    const name = this.geometry.places.find((place) => this.seen(place) === seen)?.name;
    if (!name) throw new Error(`No piece can stand on ${seen}.`);
    return name;
  }

  squares(seen: string): Square[] {
    return listed(seen).map((each) => this.square(each));
  }

  path(move: string): Square[] {
    return move.split("-").map((each) => this.square(each));
  }

  /** The paths of a line's moves. */
  line(moves: string): Square[][] {
    return listed(moves).map((move) => this.path(move));
  }

  /** With the child to move. */
  fen({ mine, theirs }: { mine: string; theirs: string }): string {
    const group = (pieces: string) =>
      listed(pieces)
        .map((piece) => piece.replace(/[a-h]\d/, (seen) => this.square(seen)))
        .join();
    const [white, black] = this.side === "white" ? [mine, theirs] : [theirs, mine];
    return `${this.letter}:W${group(white)}:B${group(black)}`;
  }

  /** The same position after the child has passed. */
  passed(fen: string): string {
    return (this.side === "white" ? "B" : "W") + fen.slice(1);
  }

  /** The same position after the guide has passed. */
  again(fen: string): string {
    return this.letter + fen.slice(1);
  }
}
