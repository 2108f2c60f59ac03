import { analysis as en } from "../text/en/learning/analysis";
import { localized } from "../text/localized";
import { analysis as ru } from "../text/ru/learning/analysis";

export const analysisWords = localized({ en, ru });
