import type { Piece } from "../../model/position";
import { Crown, Disc, HOLLOW, Notches, SHEEN, star, Triangle } from "./parts";

/** Turned wood: rings for White, a triangle and three arcs for Red, a rosette and a carved rim for Black. */
export function Classic({ side, kind }: Piece) {
  const king = kind === "king";
  return (
    <Disc stacked={king}>
      {side === "red" && (
        <Notches count={3} r={0.328} length={0.04} share={0.55} colour="var(--detail)" />
      )}
      {side === "black" && (
        <Notches count={24} r={0.328} length={0.04} share={0.3} colour="var(--detail)" />
      )}
      <circle
        r="0.285"
        fill={HOLLOW}
        stroke={king ? "var(--crown)" : "var(--groove)"}
        stroke-width={king ? 0.022 : 0.016}
      />
      {king ? (
        <Crown />
      ) : side === "red" ? (
        <Triangle />
      ) : side === "white" ? (
        <g stroke="var(--groove)" stroke-width="0.014">
          <circle r="0.19" fill={SHEEN} />
          <circle r="0.095" fill={HOLLOW} />
        </g>
      ) : (
        <g stroke="var(--groove)" stroke-width="0.012" stroke-linejoin="round">
          <path d={star(8, 0.215, 0.115)} fill="var(--detail)" />
          <circle r="0.055" fill="var(--face)" />
        </g>
      )}
    </Disc>
  );
}
