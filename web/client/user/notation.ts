import type { Variant } from "../api/types";
import { stored } from "../browser/stored";

/**
 * How the move list is written. This is kept in the browser, since the server has no such setting.
 */
export const notationSettings = stored("writing", { crosses: false });

export const notationOf = ({ notation }: Variant): Variant["notation"] =>
  notationSettings.value.crosses ? { ...notation, capture_sign: "x" } : notation;
