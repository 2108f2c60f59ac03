import { screenWords } from "../text/loading";

export const notificationWords = screenWords("notifications");
