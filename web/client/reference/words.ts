import { reference as en } from "../text/en/reference";
import { reference as ru } from "../text/ru/reference";
import { spoken } from "../text/spoken";

export const referenceWords = spoken({ en, ru });
