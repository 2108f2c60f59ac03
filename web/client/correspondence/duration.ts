import { t } from "../text";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "./deadline";

/** Days and hours, or on the last day hours and minutes. It rounds down, as a clock does. */
export function writeDuration(ms: number, unitDisplay: "narrow" | "long"): string {
  const days = ["day", Math.floor(ms / DAY_MS)] as const;
  const hours = ["hour", Math.floor(ms / HOUR_MS) % 24] as const;
  const minutes = ["minute", Math.floor(ms / MINUTE_MS) % 60] as const;
  const parts = (ms < DAY_MS ? [hours, minutes] : [days, hours]).filter(([, count]) => count > 0);
  return (parts.length > 0 ? parts : [minutes])
    .map(([unit, count]) => count.toLocaleString(t.locale, { style: "unit", unit, unitDisplay }))
    .join(" ");
}
