import type { Piece } from "../../model/position";
import type { Side } from "../../model/types";
import { Crown, Disc, HOLLOW, Notches, star, Triangle } from "./parts";

const RIDGES: Partial<Record<Side, number>> = { white: 32, red: 3, black: 10 };

/** Ridged checkers: a star for White, a triangle for Red and a ring for Black. */
export function RedBlack({ side, kind }: Piece) {
  const king = kind === "king";
  return (
    <Disc stacked={king}>
      <Notches
        count={RIDGES[side] ?? 0}
        r={0.328}
        length={0.07}
        share={0.42}
        colour="var(--groove)"
      />
      <circle r="0.28" fill={HOLLOW} stroke="var(--outline)" stroke-width="0.012" />
      {king ? (
        <Crown />
      ) : side === "red" ? (
        <Triangle />
      ) : side === "white" ? (
        <path
          d={star(5, 0.19, 0.085)}
          fill="var(--detail)"
          stroke="var(--detail)"
          stroke-width="0.025"
          stroke-linejoin="round"
        />
      ) : (
        <circle r="0.135" fill="none" stroke="var(--detail)" stroke-width="0.055" />
      )}
      <path
        d="M-.3-.14A.33 .33 0 0 1-.1-.315"
        fill="none"
        stroke="#fff"
        stroke-opacity="0.4"
        stroke-width="0.03"
        stroke-linecap="round"
      />
    </Disc>
  );
}
