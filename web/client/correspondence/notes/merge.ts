const linesOf = (text: string) => text.split("\n").map((line) => line.trim());

/** The player's `own` text, with the lines that were added elsewhere since both were `base`. */
export function mergeNotes(base: string, own: string, elsewhere: string): string {
  const known = new Set(["", ...linesOf(base), ...linesOf(own)]);
  const added = linesOf(elsewhere).filter((line) => !known.has(line));
  return added.length > 0 ? [own.trimEnd(), ...added].filter(Boolean).join("\n") : own;
}
