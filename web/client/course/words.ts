import { course as en } from "../text/en/course";
import { course as ru } from "../text/ru/course";
import { spoken } from "../text/spoken";

export type CourseWords = typeof en;
export type Remark = keyof CourseWords["remarks"];

export const courseWords = spoken({ en, ru });
