import type { PlayFigures } from "../../api/resources/fairPlay";
import { findVariant } from "../../api/resources/variants";
import { t } from "../../text";
import { formatPercent, formatTenths } from "../../text/numbers";
import { variantName } from "../../text/variants";

export const NO_FIGURE = "–";

/** Each figure as it is shown. With no real choice there is nothing to measure. */
export function writeFigures({ choices, agreement, loss, usual_time_s, time_spread }: PlayFigures) {
  const fine = { style: "percent", minimumFractionDigits: 1 } as const;
  const seconds = { style: "unit", unit: "second", maximumFractionDigits: 1 } as const;
  return {
    choices: choices.toLocaleString(t.locale),
    agreement: choices > 0 ? formatPercent(agreement) : NO_FIGURE,
    loss: choices > 0 ? loss.toLocaleString(t.locale, fine) : NO_FIGURE,
    time: usual_time_s?.toLocaleString(t.locale, seconds) ?? NO_FIGURE,
    spread: time_spread === null ? NO_FIGURE : `×${formatTenths(time_spread)}`,
  };
}

export function nameOfVariant(id: string): string {
  const variant = findVariant(id);
  return variant ? variantName(variant) : id;
}
