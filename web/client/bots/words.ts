import { screenWords } from "../text/loading";

export const botWords = screenWords("bots");
