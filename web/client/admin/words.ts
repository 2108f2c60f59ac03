import { screenWords } from "../text/loading";

export const adminWords = screenWords("admin");
