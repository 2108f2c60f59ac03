import { Star } from "lucide-preact";
import type { HistoryFilter } from "../api/resources/players";
import { t } from "../text";
import { Choice } from "../ui/forms/Choice";
import { VariantSelect } from "../ui/forms/VariantSelect";

const RESULTS = ["all", "win", "loss", "draw"] as const;

interface Props {
  filter: HistoryFilter;
  onChange: (filter: HistoryFilter) => void;
}

export function Filters({ filter, onChange }: Props) {
  return (
    <div class="history__filters">
      <Choice<(typeof RESULTS)[number]>
        legend={t.history.result}
        options={RESULTS.map((value) => ({ value, label: t.history.filters[value] }))}
        value={RESULTS.find((result) => result === filter.result) ?? "all"}
        onChange={(result) =>
          onChange({ ...filter, result: result === "all" ? undefined : result })
        }
      />
      <VariantSelect
        any={t.history.everyVariant}
        value={filter.variant ?? ""}
        onChange={(id) => onChange({ ...filter, variant: id || undefined })}
      />
      <button
        type="button"
        class="button button--plain star"
        aria-pressed={filter.favourite ?? false}
        onClick={() => onChange({ ...filter, favourite: filter.favourite ? undefined : true })}
      >
        <Star size={18} aria-hidden />
        {t.history.favourites}
      </button>
    </div>
  );
}
