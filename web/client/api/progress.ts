import { signed } from "./request";
import type { Page, Schema } from "./types";

/** A lesson is named `rules/id`. */
export const progressApi = {
  list: () => signed<Page<Schema["LessonProgress"]>>("GET", "/me/progress"),
  record: (lesson: string, stars: number) =>
    signed<Schema["LessonProgress"]>("PUT", `/me/progress/${lesson}`, { body: { stars } }),
};
