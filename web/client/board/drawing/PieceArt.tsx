import type { FunctionComponent } from "preact";
import { PIECE_SETS, pieceSet, type PieceSet } from "../appearance";
import { SIDES, type Piece } from "../model/position";
import { Biy } from "./sets/Biy";
import { Buttons } from "./sets/Buttons";
import { Classic } from "./sets/Classic";
import { Clocks } from "./sets/Clocks";
import { RedBlack } from "./sets/RedBlack";

const DRAWINGS: Record<PieceSet, FunctionComponent<Piece>> = {
  classic: Classic,
  red_black: RedBlack,
  buttons: Buttons,
  clocks: Clocks,
};

function Drawings({ set }: { set: PieceSet }) {
  const Drawing = DRAWINGS[set];
  return Object.values(SIDES).flatMap((side) =>
    (["man", "king", "biy"] as const).map((kind) => (
      <g key={side + kind} id={`${set}-${side}-${kind}`} class={`${set}-${side}`}>
        {kind === "biy" ? <Biy /> : <Drawing side={side} kind={kind} />}
      </g>
    )),
  );
}

/** The drawings that every board on the page refers to. */
export function PieceArt() {
  return (
    <svg class="piece-art" aria-hidden="true">
      <defs>
        <radialGradient id="piece-shadow">
          <stop offset="0.72" stop-opacity="0.42" />
          <stop offset="1" stop-opacity="0" />
        </radialGradient>
        <linearGradient id="piece-sheen" x2="0.45" y2="1">
          <stop stop-color="#fff" stop-opacity="0.24" />
          <stop offset="0.5" stop-color="#fff" stop-opacity="0" />
          <stop offset="0.5" stop-opacity="0" />
          <stop offset="1" stop-opacity="0.13" />
        </linearGradient>
        <linearGradient id="piece-hollow" href="#piece-sheen" x1="0.45" y1="1" x2="0" y2="0" />
        <pattern id="board-grain" width="3" height="0.7" patternUnits="userSpaceOnUse">
          <g fill="none" stroke="#4a2a0c">
            <path d="M0 .06Q.7 0 1.5.06T3 .06M0 .43Q.9.5 1.7.43T3 .43" stroke-width="0.012" />
            <path d="M0 .17Q.6.1 1.3.18T3 .17M0 .6Q1 .66 1.6.6T3 .6" stroke-width="0.006" />
            <path d="M0 .3Q.8.24 1.5.3T3 .3" stroke-width="0.07" opacity="0.35" />
          </g>
        </pattern>
        {PIECE_SETS.map((set) => (
          <Drawings key={set} set={set} />
        ))}
      </defs>
    </svg>
  );
}

interface Props {
  piece: Piece;
  /** By default, the player's own choice. */
  set?: PieceSet;
  x?: number;
  y?: number;
}

export function PieceShape({ piece: { side, kind }, set = pieceSet.value, x, y }: Props) {
  return <use href={`#${set}-${side}-${kind}`} class={`piece piece--${side}`} x={x} y={y} />;
}

/** A piece outside the board, as large as the text around it, from a game of so many `sides`. */
export function PieceIcon({ piece, sides }: { piece: Piece; sides?: number }) {
  return (
    <svg class="piece-icon" data-sides={sides} viewBox="-0.46 -0.46 0.92 0.92" aria-hidden="true">
      <PieceShape piece={piece} />
    </svg>
  );
}
