import { findVariant } from "../api/resources/variants";
import type { Challenge } from "../api/types";
import { colourOf } from "../board/appearance";
import { isMine, seatsOf } from "../challenge/myChallenges";
import { oddsLabels, stakesLabel, termsOf } from "../challenge/termLabels";
import { sideIn } from "../challenge/TermTags";
import { t } from "../text";
import { writePace } from "../text/clock";
import { lookUp } from "../text/lookup";
import { variantName } from "../text/variants";

/** A challenge's terms in a line, as they would be for the reader. */
export function summary(challenge: Challenge): string {
  const { draw_rules, kind } = challenge;
  const terms = termsOf(challenge);
  const variant = findVariant(challenge.variant);
  const side = variant ? sideIn(challenge, variant, isMine(challenge)) : "random";
  return [
    variant ? variantName(variant) : challenge.variant,
    writePace(terms),
    stakesLabel(terms),
    side && side !== "random" && t.terms.playingAs(colourOf(side, seatsOf(challenge))),
    seatsOf(challenge) > 2 && t.challenge.seatsLeft(challenge.open_seats),
    ...oddsLabels(terms),
    terms.setUp && t.position.tag,
    variant?.has_draw_rules_choice && kind !== "ticket" && lookUp(t.terms.drawRulesOf, draw_rules),
  ]
    .filter(Boolean)
    .join(" · ");
}
