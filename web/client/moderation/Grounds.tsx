import { lookUp } from "../text/lookup";
import { moderationWords } from "./words";

/** Why the arbiter asks for a look at a player. */
export function Grounds({ grounds }: { grounds: string[] }) {
  if (grounds.length === 0) return null;
  return (
    <ul class="tags">
      {grounds.map((ground) => (
        <li key={ground}>{lookUp(moderationWords.value.grounds, ground) ?? ground}</li>
      ))}
    </ul>
  );
}
