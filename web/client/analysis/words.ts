import { analysis as en } from "../text/en/analysis";
import { analysis as ru } from "../text/ru/analysis";
import { spoken } from "../text/spoken";

export type AnalysisWords = typeof en;

export const analysisWords = spoken({ en, ru });
