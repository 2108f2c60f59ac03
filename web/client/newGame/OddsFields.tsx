import { useEffect } from "preact/hooks";
import type { TimeControl } from "../api/types";
import { t } from "../text";
import { Choice } from "../ui/forms/Choice";
import { NO_ODDS, oddsChoice, shareOfTime, type OddsChoice } from "./odds";

const PIECES = [0, 1, 2, 3, 4];
const TIME_SHARES = [1, 0.75, 0.5, 0.25];

function change(part: Partial<OddsChoice>): void {
  oddsChoice.value = { ...oddsChoice.peek(), ...part };
}

/** Who gives odds, and how many men and how much time they go without. */
export function OddsFields({ clock }: { clock: TimeControl | null }) {
  const { giver, pieces, timeShare } = oddsChoice.value;
  useEffect(() => () => change(NO_ODDS), []);
  return (
    <>
      <Choice
        legend={t.terms.odds.title}
        note={t.terms.odds.note}
        options={(["nobody", "me", "opponent"] as const).map((value) => ({
          value,
          label: t.terms.odds.givers[value],
        }))}
        value={giver}
        onChange={(giver) => change({ giver })}
      />
      {giver !== "nobody" && (
        <Choice
          legend={t.terms.odds.pieces}
          options={PIECES.map((value) => ({ value, label: value }))}
          value={pieces}
          onChange={(pieces) => change({ pieces })}
        />
      )}
      {giver !== "nobody" && clock && (
        <Choice
          legend={t.terms.odds.time}
          options={TIME_SHARES.map((value) => ({
            value,
            label: (shareOfTime(clock, value) / 60).toLocaleString(t.locale, {
              maximumFractionDigits: 2,
            }),
          }))}
          value={timeShare}
          onChange={(timeShare) => change({ timeShare })}
        />
      )}
    </>
  );
}
