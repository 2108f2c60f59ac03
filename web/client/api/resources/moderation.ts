import { authorized, create, query } from "../authorizedRequest";
import type { Message, Page, Schema } from "../types";

export type Report = Schema["Report"];
/** Something that a moderator has done. */
export type ModerationAction = Schema["Action"];

/** The longest reason for a report, and the longest note on a moderator's action. */
export const MAX_NOTE = 1000;

export const moderationApi = {
  report: (body: Schema["NewReport"]) => create<Report>("/reports", body),
  queue: (cursor?: string) =>
    authorized<Page<Report>>("GET", `/moderation/reports${query({ cursor })}`),
  held: (cursor?: string) =>
    authorized<Page<Message>>("GET", `/moderation/messages${query({ cursor })}`),
  act: (body: Schema["NewAction"]) => create<ModerationAction>("/moderation/actions", body),
  record: (cursor?: string) =>
    authorized<Page<ModerationAction>>("GET", `/moderation/actions${query({ cursor })}`),
};
