import type { Piece } from "../../model/position";
import { Crown, HOLLOW, Notches, polar, Shadow, SHEEN } from "./parts";

const PETALS = 10;
const ROUND = "M0-.38A.38 .38 0 0 1 0 .38 .38 .38 0 0 1 0-.38Z";
const FLOWER = `M${polar(0.335, 0)}${Array.from(
  { length: PETALS },
  (_, petal) => `A.112 .112 0 0 1 ${polar(0.335, (petal + 1) / PETALS)}`,
).join("")}Z`;

const WHITE = { outline: ROUND, holes: [0.25, 0.75], thread: "M-.1 0H.1" };
const RED = {
  outline: `M${Array.from({ length: 6 }, (_, corner) => polar(0.41, corner / 6)).join("L")}Z`,
  holes: [0, 1 / 3, 2 / 3],
  thread: `M${polar(0.1, 0)}L0 0 ${polar(0.1, 1 / 3)}M0 0 ${polar(0.1, 2 / 3)}`,
};
const BLACK = {
  outline: FLOWER,
  holes: [0.125, 0.375, 0.625, 0.875],
  thread: "M-.07-.07 .07 .07M-.07 .07 .07-.07",
};

/** Sewn-on buttons: round with two holes for White, six-sided with three for Red, a flower with four for Black. */
export function Buttons({ side, kind }: Piece) {
  const { outline, holes, thread } = side === "white" ? WHITE : side === "red" ? RED : BLACK;
  return (
    <>
      <Shadow />
      <g stroke="var(--outline)" stroke-width="0.014" stroke-linejoin="round">
        <path d={outline} transform="translate(0 .022)" fill="var(--edge)" />
        <path d={outline} transform="translate(0 -.018)" fill="var(--face)" />
      </g>
      <g transform="translate(0 -.018)" stroke-linecap="round">
        <path d={outline} fill={SHEEN} />
        {kind === "king" ? (
          <>
            <circle r="0.295" fill="var(--outline)" />
            <circle r="0.283" fill="var(--medal)" />
            <circle r="0.283" fill={SHEEN} />
            <Crown />
          </>
        ) : (
          <>
            <circle r="0.265" fill={HOLLOW} stroke="var(--groove)" stroke-width="0.022" />
            {side === "white" && (
              <Notches count={16} r={0.322} length={0.016} share={0.45} colour="var(--detail)" />
            )}
            <path
              d={holes.map((turn) => `M${polar(0.105, turn)}h0`).join("")}
              stroke="var(--outline)"
              stroke-width="0.105"
            />
            <path d={thread} fill="none" stroke="var(--detail)" stroke-width="0.042" />
          </>
        )}
      </g>
    </>
  );
}
