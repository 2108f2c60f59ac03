import type { Variant } from "../../api/types";
import { t } from "../../text";

export type SheetName = keyof typeof t.game.sheets;

/** A dialog that can be open over a game. */
export type GameDialog =
  | { name: SheetName | "menu" | "level" | "draw" | "giveUp" | "leave" | "notes" | "holiday" }
  | { name: "newGame"; variant?: Variant };

/** Opens a dialog in place of the present one. Null closes it. */
export type OpenGameDialog = (dialog: GameDialog | null) => void;
