import { screenWords } from "../../text/loading";

export const signInWords = screenWords("signIn");
