import type { Variant } from "../api/types";
import { stored } from "../browser/stored";

/** How the move list is written. The server's settings have no place for it. */
export const notationSettings = stored("writing", { crosses: false });

export const notationOf = ({ notation }: Variant): Variant["notation"] =>
  notationSettings.value.crosses ? { ...notation, capture_sign: "x" } : notation;
