import { reference as en } from "../text/en/site/reference";
import { localized } from "../text/localized";
import { reference as ru } from "../text/ru/site/reference";

export const referenceWords = localized({ en, ru });
