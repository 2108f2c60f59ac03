import { create } from "./request";
import type { Schema } from "./types";

export type Report = Schema["Report"];

export const moderationApi = {
  report: (body: Schema["NewReport"]) => create<Report>("/reports", body),
};
