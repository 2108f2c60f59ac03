import { screenWords } from "../text/loading";

export const friendWords = screenWords("friends");
