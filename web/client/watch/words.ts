import { screenWords } from "../text/loading";

export const watchWords = screenWords("watch");
