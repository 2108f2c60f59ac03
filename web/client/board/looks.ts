/** Ids as the settings keep them. The first of each is the default. */
export const PIECE_SETS = ["classic", "red_black", "buttons", "clocks"] as const;
export const BOARD_THEMES = ["wood", "green", "sea", "stone", "berry"] as const;

export type PieceSet = (typeof PIECE_SETS)[number];
export type BoardTheme = (typeof BOARD_THEMES)[number];
