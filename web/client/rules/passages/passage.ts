import type { RuleWords } from "../words";
import type { Example } from "./example";

/** One rule: what is said of it, and the position that shows it. */
export interface Passage {
  say: keyof RuleWords["passages"];
  show?: Example;
}

/** A passage for a board of its own shape, in that board's names. */
export const asNamed = (say: Passage["say"], show: Example): Passage => ({
  say,
  show: { ...show, at: "as named" },
});

export const passage = (say: Passage["say"], show?: Example): Passage => ({ say, show });
