import { useState } from "preact/hooks";
import type { Schema, Variant } from "../api/types";
import { Attempt } from "./Attempt";
import { Scorecard } from "./Scorecard";
import { loadStanding, pointsBetween, type Standing } from "./standing";

interface Props {
  variant: Variant;
  first: Standing;
  /** Set in place of those that the rating picks. */
  daily: Schema["Puzzle"] | undefined;
}

/** One puzzle after another. */
export function Solver({ variant, first, daily }: Props) {
  const [standing, setStanding] = useState(first);
  const [{ puzzle, round }, setTask] = useState({ puzzle: daily ?? first.next, round: 0 });

  async function rate() {
    const after = await loadStanding(variant.id);
    setStanding(after);
    return pointsBetween(standing, after);
  }

  return (
    <div class="desk desk--puzzle">
      <Attempt
        key={round}
        variant={variant}
        puzzle={puzzle}
        rating={standing.rating}
        rate={rate}
        onNext={daily ? undefined : () => setTask({ puzzle: standing.next, round: round + 1 })}
      />
      <Scorecard variant={variant} standing={standing} puzzle={puzzle} daily={Boolean(daily)} />
    </div>
  );
}
