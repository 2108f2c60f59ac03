import { authorized } from "../authorizedRequest";
import type { Page, Schema } from "../types";

/** A lesson is named `rules/id`. */
export const progressApi = {
  list: () => authorized<Page<Schema["LessonProgress"]>>("GET", "/me/progress"),
  record: (lesson: string, stars: number) =>
    authorized<Schema["LessonProgress"]>("PUT", `/me/progress/${lesson}`, { body: { stars } }),
};
