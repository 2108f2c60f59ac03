import { puzzles as en } from "../text/en/learning/puzzles";
import { localized } from "../text/localized";
import { puzzles as ru } from "../text/ru/learning/puzzles";

export const puzzleWords = localized({ en, ru });
