import type { Piece } from "../../model/position";
import { Crown, HOLLOW, Notches, Shadow, SHEEN } from "./parts";

const BELL = "M-.125-.335A.125 .115 0 0 1 .125-.335Z";

/** Little clocks: White's are alarm clocks with bells and feet, Red's wristwatches, Black's pocket watches. */
export function Clocks({ side, kind }: Piece) {
  const alarm = side === "white";
  const king = kind === "king";
  return (
    <>
      <Shadow />
      <g transform="translate(0 .03)" stroke-linecap="round" stroke-linejoin="round">
        <g fill="var(--edge)" stroke="var(--outline)" stroke-width="0.016">
          {alarm ? (
            <>
              <path d="M-.18 .26-.25 .355M.18 .26 .25 .355M0-.3V-.39" stroke-width="0.055" />
              <path d={BELL} transform="rotate(-36)" />
              <path d={BELL} transform="rotate(36)" />
            </>
          ) : side === "red" ? (
            <path d="M-.17-.45H.17L.2 0 .17 .41H-.17L-.2 0ZM.33-.05H.41V.05H.33Z" />
          ) : (
            <>
              <ellipse cy="-0.41" rx="0.095" ry="0.062" fill="none" stroke-width="0.05" />
              <ellipse
                cy="-0.41"
                rx="0.095"
                ry="0.062"
                fill="none"
                stroke="var(--groove)"
                stroke-width="0.022"
              />
              <path d="M-.045-.33V-.4H.045V-.33Z" />
            </>
          )}
          <circle r="0.35" />
        </g>
        <circle r="0.342" fill={SHEEN} />
        <circle
          r="0.29"
          fill="var(--face)"
          stroke={king ? "var(--crown)" : "var(--groove)"}
          stroke-width={king ? 0.03 : 0.016}
        />
        <circle r="0.28" fill={HOLLOW} opacity="0.5" />
        {king ? (
          <Crown scale={1.04} />
        ) : (
          <>
            <g stroke-linecap="butt">
              <Notches count={12} r={0.238} length={0.036} share={0.13} colour="var(--detail)" />
              <Notches count={4} r={0.228} length={0.058} share={0.08} colour="var(--detail)" />
            </g>
            <path
              d={alarm ? "M-.1-.07 0 0 .145-.105" : "M0-.165V0L.1 .065"}
              fill="none"
              stroke="var(--detail)"
              stroke-width="0.036"
            />
            <circle r="0.035" fill="var(--groove)" />
          </>
        )}
      </g>
    </>
  );
}
