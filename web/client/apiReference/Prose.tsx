/** The document's own English, in which backticks mark code. */
export function Prose({ text = "" }: { text?: string }) {
  return (
    <span lang="en">
      {text.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
    </span>
  );
}
