import { expect, test } from "vitest";
import { mergeNotes } from "./merge";

test.each([
  ["nothing changed elsewhere", "a", "a b \n", "a", "a b \n"],
  ["a line was deleted here", "a\nb", "a", "a\nb", "a"],
  ["both added a line", "a", "a\nhere", "a\nthere", "a\nhere\nthere"],
  ["both changed one line", "a", "a here", "a there", "a here\na there"],
  ["the answer to a save was lost", "", "a", "a", "a"],
])("notes lose nothing when %s", (_, base, own, elsewhere, merged) => {
  expect(mergeNotes(base, own, elsewhere)).toBe(merged);
});
