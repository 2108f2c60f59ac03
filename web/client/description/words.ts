import { rules as en } from "../text/en/rules";
import { rules as ru } from "../text/ru/rules";
import { spoken } from "../text/spoken";

export type RuleWords = typeof en;

export const ruleWords = spoken({ en, ru });
