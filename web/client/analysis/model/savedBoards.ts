// The boards that this browser keeps, each under a key of its own in local storage.
import type { Variant } from "../../api/types";
import { isBlank, type AnalysisDocument } from "./document";

export interface SavedBoard {
  key: string;
  /** The stored JSON, kept to tell later whether another tab has changed the board. */
  text: string;
  /** Boards that version 0.1.0 saved have no `savedAt`. */
  doc: AnalysisDocument & { savedAt?: string };
}

/** 0.1.0 kept one board for each variant, under this very key. Later keys begin with it. */
const stemOf = ({ id }: Variant) => `damka.analysis.${id}`;

const newKey = (variant: Variant) =>
  `${stemOf(variant)}/${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;

function read(key: string): SavedBoard[] {
  try {
    const text = localStorage.getItem(key) ?? "";
    const doc = JSON.parse(text) as SavedBoard["doc"];
    return Array.isArray(doc.nodes) ? [{ key, text, doc }] : [];
  } catch {
    // One damaged board must not hide the others.
    return [];
  }
}

/** The one that was changed last comes first. */
export function savedBoards(variant: Variant): SavedBoard[] {
  let keys: string[] = [];
  try {
    keys = Object.keys(localStorage);
  } catch {
    // Storage is forbidden, so nothing was kept.
  }
  return keys
    .filter((key) => key.split("/")[0] === stemOf(variant))
    .flatMap(read)
    .filter(({ doc }) => !isBlank(doc, variant))
    .sort((a, b) => (b.doc.savedAt ?? "").localeCompare(a.doc.savedAt ?? ""));
}

const isUnchanged = ({ key, text }: SavedBoard) => localStorage.getItem(key) === text;

/** Leaves a board alone that another tab has changed since it was read. */
export function deleteBoard(board: SavedBoard): void {
  if (isUnchanged(board)) localStorage.removeItem(board.key);
}

/**
 * Saves `doc` in place of the board that it was made from. If another tab has changed that board
 * since, this one gets a new key, and both are kept. Throws if storage is full or forbidden.
 */
export function saveBoard(
  variant: Variant,
  doc: AnalysisDocument,
  from?: SavedBoard,
): SavedBoard | undefined {
  if (isBlank(doc, variant)) {
    if (from) deleteBoard(from);
    return undefined;
  }
  const key = from && isUnchanged(from) ? from.key : newKey(variant);
  const dated = { ...doc, savedAt: new Date().toISOString() };
  const text = JSON.stringify(dated);
  localStorage.setItem(key, text);
  return { key, text, doc: dated };
}

/** Notes which board this tab has open, so that a reload comes back to it. */
export function noteOpenBoard(name: string, board: SavedBoard | undefined): void {
  try {
    sessionStorage.setItem(`damka.open-board.${name}`, board?.key ?? "");
  } catch {
    // A reload then opens the latest board.
  }
}

/** The board that this tab last had open under a name. A new tab gets the `latest`. */
export function lastOpenBoard(name: string, latest?: SavedBoard): SavedBoard | undefined {
  try {
    const key = sessionStorage.getItem(`damka.open-board.${name}`);
    return key === null ? latest : read(key)[0];
  } catch {
    return latest;
  }
}
