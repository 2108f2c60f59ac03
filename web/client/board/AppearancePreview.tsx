import { boardTheme, type BoardTheme, type PieceSet } from "./appearance";
import { PieceShape } from "./drawing/PieceArt";

interface Look {
  pieceSet?: PieceSet;
  boardTheme?: BoardTheme;
}

/** A small picture of a piece set or a board theme, for the settings. */
export function AppearancePreview({ pieceSet: set, boardTheme: theme }: Look) {
  const size = theme ? 3 : 2;
  return (
    <svg
      class="board"
      data-board={theme ?? boardTheme.value}
      viewBox={`0 0 ${size} ${size}`}
      aria-hidden="true"
    >
      <path class="cells--light" d={`M0 0H${size}V${size}H0Z`} />
      <path class="cells--dark" d={theme ? "M1 0H2V3H1ZM0 1V2H3V1Z" : "M1 0H2V1H0V2H1Z"} />
      <path class="cells--grain" d={`M0 0H${size}V${size}H0Z`} />
      {!theme && <PieceShape set={set} piece={{ side: "black", kind: "king" }} x={0.5} y={0.5} />}
      <PieceShape set={set} piece={{ side: "black", kind: "man" }} x={1.5} y={0.5} />
      <PieceShape set={set} piece={{ side: "white", kind: "man" }} x={0.5} y={1.5} />
      {!theme && <PieceShape set={set} piece={{ side: "white", kind: "king" }} x={1.5} y={1.5} />}
    </svg>
  );
}
