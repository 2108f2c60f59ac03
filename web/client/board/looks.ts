import { computed } from "@preact/signals";
import { settings } from "../settings/settings";

/** Ids as the settings keep them. The first of each is the default. */
export const PIECE_SETS = ["classic", "red_black", "buttons", "clocks"] as const;
export const BOARD_THEMES = ["wood", "green", "sea", "stone", "berry"] as const;

export type PieceSet = (typeof PIECE_SETS)[number];
export type BoardTheme = (typeof BOARD_THEMES)[number];

// The server keeps any id, and another client may have chosen one that this one lacks.
export const pieceSet = computed(
  () => PIECE_SETS.find((id) => id === settings.value.piece_set) ?? PIECE_SETS[0],
);
export const boardTheme = computed(
  () => BOARD_THEMES.find((id) => id === settings.value.board_theme) ?? BOARD_THEMES[0],
);
