import { analysisApi } from "../api/coach";
import { Problem } from "../api/problem";
import type { Schema } from "../api/types";

/** The most that the server reads. */
const MAX_BYTES = 128 * 1024;

export type Entry = Schema["UploadedGame"];

const read = async (file: Blob, variant?: string) =>
  (await analysisApi.upload(file, variant)).items;

/**
 * The games of a FEN or a PDN file. Unless a variant is `chosen`, the file's tags decide. A file
 * without them is taken for the variant on the board if it fits, and else for the one that fits best.
 */
export async function readGames(file: Blob, onBoard: string, chosen?: string): Promise<Entry[]> {
  if (file.size > MAX_BYTES) throw new Problem({ status: 413, code: "body_too_large", detail: "" });
  // Only Latin letters are looked for, and in UTF-16 they stand between zeros.
  const text = (await file.text()).replaceAll("\0", "");
  if (chosen || /\[\s*(GameType|Variant)\s/i.test(text)) return read(file, chosen);
  try {
    const games = await read(file, onBoard);
    if (games.every((game) => !("fault" in game))) return games;
  } catch (error) {
    if (Problem.from(error).code !== "invalid_pdn") throw error;
  }
  return read(file);
}
