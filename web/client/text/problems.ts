import type { Problem } from "../api/problem";
import { t } from ".";
import { lookUp } from "./lookup";

/** Our own sentence for a known code, which can be translated; else the server's. */
export function explain(problem: Problem): string {
  return lookUp(t.refusals, problem.code) ?? lookUp(t.problems, problem.code) ?? problem.message;
}
