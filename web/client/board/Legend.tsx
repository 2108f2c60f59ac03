import { t } from "../text";
import { PieceIcon } from "./drawing/PieceArt";
import { RESERVE_SCALE } from "./drawing/StillPieces";
import { isFortified } from "./model/geometry";
import type { Variant } from "./model/types";

const DRAWN_AS = [
  ["shatra", "man"],
  ["reserve", "man"],
  ["biy", "biy"],
  ["batyr", "king"],
] as const;

/** Explains the pieces of a variant that has more kinds than men and kings. */
export function Legend({ variant }: { variant: Variant }) {
  if (!isFortified(variant.board)) return null;
  return (
    <ul class="legend">
      {DRAWN_AS.map(([role, kind]) => (
        <li key={role}>
          <span class="legend__piece">
            <span style={{ scale: role === "reserve" ? `${RESERVE_SCALE}` : undefined }}>
              <PieceIcon piece={{ side: "white", kind }} />
            </span>
          </span>
          <span>
            <strong>{t.board.legend[role].name}</strong> {t.board.legend[role].note}
          </span>
        </li>
      ))}
    </ul>
  );
}
