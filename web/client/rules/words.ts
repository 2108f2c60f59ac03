import { rules as en } from "../text/en/learning/rules";
import { localized } from "../text/localized";
import { rules as ru } from "../text/ru/learning/rules";

export type RuleWords = typeof en;

export const ruleWords = localized({ en, ru });
