import { boardTheme, type BoardTheme, type PieceSet } from "./looks";
import { PieceShape } from "./PieceArt";

/** A man and a king of each side. What is not given is the player's own choice. */
export function LookPreview(look: { pieceSet?: PieceSet; boardTheme?: BoardTheme }) {
  const set = look.pieceSet;
  return (
    <svg
      class="board"
      data-board={look.boardTheme ?? boardTheme.value}
      viewBox="0 0 2 2"
      aria-hidden="true"
    >
      <path class="cells--light" d="M0 0H2V2H0Z" />
      <path class="cells--dark" d="M1 0H2V1H0V2H1Z" />
      <path class="cells--grain" d="M0 0H2V2H0Z" />
      <PieceShape set={set} piece={{ side: "black", kind: "man" }} x={0.5} y={0.5} />
      <PieceShape set={set} piece={{ side: "black", kind: "king" }} x={1.5} y={0.5} />
      <PieceShape set={set} piece={{ side: "white", kind: "man" }} x={0.5} y={1.5} />
      <PieceShape set={set} piece={{ side: "white", kind: "king" }} x={1.5} y={1.5} />
    </svg>
  );
}
