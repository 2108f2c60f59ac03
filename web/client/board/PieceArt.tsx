import type { Piece } from "./position";

/**
 * The drawings that every board refers to, one cell wide and centred on the origin. Their
 * colours come from pieces.css, so one drawing serves all sides.
 */
export function PieceArt() {
  return (
    <svg class="piece-art" aria-hidden="true">
      <defs>
        <radialGradient id="piece-shadow">
          <stop offset="0.72" stop-opacity="0.42" />
          <stop offset="1" stop-opacity="0" />
        </radialGradient>
        <linearGradient id="piece-sheen" x2="0.45" y2="1">
          <stop stop-color="#fff" stop-opacity="0.26" />
          <stop offset="0.5" stop-color="#fff" stop-opacity="0" />
          <stop offset="0.5" stop-opacity="0" />
          <stop offset="1" stop-opacity="0.13" />
        </linearGradient>
        <linearGradient id="piece-hollow" href="#piece-sheen" x1="0.45" y1="1" x2="0" y2="0" />

        <g id="piece-disc">
          <circle cy="0.055" r="0.44" fill="url(#piece-shadow)" />
          <g stroke="var(--piece-line)" stroke-width="0.014">
            <circle cy="0.025" r="0.37" fill="var(--piece-edge)" />
            <circle cy="-0.025" r="0.37" fill="var(--piece-face)" />
          </g>
          <circle cy="-0.025" r="0.363" fill="url(#piece-sheen)" />
          <circle
            cy="-0.025"
            r="0.28"
            fill="url(#piece-hollow)"
            stroke="var(--piece-groove)"
            stroke-width="0.016"
          />
        </g>
        <g id="piece-man">
          <use href="#piece-disc" />
          <g fill="none" stroke="var(--piece-groove)" stroke-width="0.014">
            <circle cy="-0.025" r="0.185" fill="url(#piece-sheen)" />
            <circle cy="-0.025" r="0.09" />
          </g>
        </g>
        <g id="piece-king">
          <use href="#piece-disc" />
          <circle
            cy="-0.025"
            r="0.28"
            fill="none"
            stroke="var(--piece-crown)"
            stroke-width="0.026"
          />
          <path
            d="M-.14 .06-.185-.125-.08-.05 0-.195 .08-.05 .185-.125 .14 .06ZM-.135 .115H.135"
            fill="var(--piece-crown)"
            stroke="var(--piece-crown)"
            stroke-width="0.032"
            stroke-linejoin="round"
            stroke-linecap="round"
          />
        </g>
      </defs>
    </svg>
  );
}

export function PieceShape({ piece, x, y }: { piece: Piece; x?: number; y?: number }) {
  return <use href={`#piece-${piece.kind}`} class={`piece piece--${piece.side}`} x={x} y={y} />;
}

/** A piece outside the board, as large as the text around it. */
export function PieceIcon({ piece }: { piece: Piece }) {
  return (
    <svg class="piece-icon" viewBox="-0.45 -0.43 0.9 0.9" aria-hidden="true">
      <PieceShape piece={piece} />
    </svg>
  );
}
