import { lookUp } from "../../text/lookup";
import { analysisWords } from "../words";

const MARKS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

export const JUDGEMENTS = Object.keys(MARKS);

export const markFor = (judgement: string | null) => lookUp(MARKS, judgement ?? "") ?? "";

export const nameFor = (judgement: string | null) =>
  lookUp(analysisWords.value.review.judgements, judgement ?? "") ?? "";
