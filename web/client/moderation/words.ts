import { screenWords } from "../text/loading";

export const moderationWords = screenWords("moderation");
