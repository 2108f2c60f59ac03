import { course as en } from "../text/en/learning/course";
import { localized } from "../text/localized";
import { course as ru } from "../text/ru/learning/course";

export type CourseWords = typeof en;
export type Remark = keyof CourseWords["remarks"];

export const courseWords = localized({ en, ru });
