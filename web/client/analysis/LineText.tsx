/** A line wraps between its moves, and never at a hyphen or after a move's number. */
export function LineText({ text }: { text: string }) {
  const moves = text.match(/(\S+\. )?\S+/g) ?? [];
  return <span>{moves.map((move) => [<span class="engine__move">{move}</span>, " "])}</span>;
}
