import type { Challenge, SideChoice, Variant } from "../api/types";
import { colourOf } from "../board/appearance";
import { sideAfter } from "../players/seats";
import { t } from "../text";
import { writePace } from "../text/clock";
import { lookUp } from "../text/lookup";
import { oddsLabels, stakesLabel, type Terms } from "./termLabels";

/** The side that a challenge gives to its creator, or to whoever accepts it, if that is known. */
export function sideIn(
  { side }: Challenge,
  { sides }: Variant,
  creator: boolean,
): SideChoice | undefined {
  const chosen = sides.find((each) => each === side) ?? "random";
  if (chosen === "random" || creator) return chosen;
  return sides.length === 2 ? sideAfter(sides, chosen) : undefined;
}

interface Props {
  variant: Variant;
  terms: Terms;
  side?: SideChoice;
}

/** The terms of a game as a row of tags: side, time, stakes, odds and draw rules. */
export function TermTags({ variant, terms, side }: Props) {
  const { setUp, draw_rules } = terms;
  const tags = [
    side === "random"
      ? t.terms.sideByLot
      : side && t.terms.playingAs(colourOf(side, variant.sides.length)),
    writePace(terms),
    stakesLabel(terms),
    ...oddsLabels(terms),
    setUp && t.position.tag,
    variant.has_draw_rules_choice &&
      draw_rules &&
      (lookUp(t.terms.drawRulesOf, draw_rules) ?? draw_rules),
  ];
  return <ul class="tags">{tags.map((tag) => tag && <li key={tag}>{tag}</li>)}</ul>;
}
