import { course as en } from "../text/en/learning/course";
import { localized } from "../text/localized";
import { course as ru } from "../text/ru/learning/course";

export type Remark = keyof typeof en.remarks;

export const courseWords = localized({ en, ru });
