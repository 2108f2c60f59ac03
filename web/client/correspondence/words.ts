import { screenWords } from "../text/loading";

export const correspondenceWords = screenWords("correspondence");
