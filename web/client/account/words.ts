import { screenWords } from "../text/loading";

export const personalWords = screenWords("personal");
