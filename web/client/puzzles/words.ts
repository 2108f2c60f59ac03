import { puzzles as en } from "../text/en/puzzles";
import { puzzles as ru } from "../text/ru/puzzles";
import { spoken } from "../text/spoken";

export type PuzzleWords = typeof en;

export const puzzleWords = spoken({ en, ru });
