// Shapes that the piece sets share. A piece is one cell wide and centred on the origin; sets.css
// colours it.
import type { ComponentChildren } from "preact";

export const SHEEN = "url(#piece-sheen)";
export const HOLLOW = "url(#piece-hollow)";

export function Shadow() {
  return <circle cy="0.055" r="0.45" fill="url(#piece-shadow)" />;
}

export function Crown({ scale = 1 }: { scale?: number }) {
  return (
    <g transform={`scale(${scale})`} fill="var(--crown)">
      <path
        d="M-.15 .08-.19-.1-.08-.02 0-.16 .08-.02 .19-.1 .15 .08ZM-.145 .138H.145"
        stroke="var(--crown)"
        stroke-width="0.03"
        stroke-linejoin="round"
        stroke-linecap="round"
      />
      <circle cx="-0.195" cy="-0.115" r="0.032" />
      <circle cy="-0.18" r="0.034" />
      <circle cx="0.195" cy="-0.115" r="0.032" />
    </g>
  );
}

interface NotchesProps {
  count: number;
  r: number;
  length: number;
  /** How much of the circle the notches cover. */
  share: number;
  colour: string;
}

/** Evenly spaced marks around a circle, drawn as one dashed line. */
export function Notches({ count, r, length, share, colour }: NotchesProps) {
  const pitch = (2 * Math.PI * r) / count;
  return (
    <circle
      r={r}
      fill="none"
      stroke={colour}
      stroke-width={length}
      stroke-dasharray={`${pitch * share} ${pitch * (1 - share)}`}
      stroke-dashoffset={(pitch * share) / 2}
    />
  );
}

/** A disc seen from a little in front, or a stack of two. Its children lie on the top face. */
export function Disc({ stacked, children }: { stacked?: boolean; children: ComponentChildren }) {
  const top = stacked ? -0.06 : -0.025;
  return (
    <>
      <Shadow />
      <g stroke="var(--outline)" stroke-width="0.014">
        {stacked && <circle cy="0.06" r="0.375" fill="var(--edge)" />}
        {stacked && <circle cy="0.018" r="0.375" fill="var(--face)" />}
        <circle cy={top + 0.05} r="0.375" fill="var(--edge)" />
        <circle cy={top} r="0.375" fill="var(--face)" />
      </g>
      <g transform={`translate(0 ${top})`}>
        <circle r="0.368" fill={SHEEN} />
        {children}
      </g>
    </>
  );
}

/** The point at a distance from the origin, a share of a turn clockwise from the top. */
export function polar(r: number, turn: number): string {
  const angle = 2 * Math.PI * turn;
  return `${(r * Math.sin(angle)).toFixed(3)} ${(-r * Math.cos(angle)).toFixed(3)}`;
}

/** The mark of the third side, in every set that has room for one. */
export function Triangle() {
  return (
    <path
      d={star(3, 0.19, 0.095)}
      fill="var(--detail)"
      stroke="var(--detail)"
      stroke-width="0.03"
      stroke-linejoin="round"
    />
  );
}

export function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, index) =>
    polar(index % 2 ? inner : outer, index / (2 * points)),
  );
  return `M${corners.join("L")}Z`;
}
