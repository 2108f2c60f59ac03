import { computed } from "@preact/signals";
import { t } from ".";

function format(options: Intl.DateTimeFormatOptions): (time: string) => string {
  const formatter = computed(() => new Intl.DateTimeFormat(t.locale, options));
  return (time) => formatter.value.format(new Date(time));
}

export const formatDay = format({ dateStyle: "long" });
export const formatShortDay = format({ dateStyle: "medium" });
export const formatMoment = format({ dateStyle: "medium", timeStyle: "short" });
export const formatTime = format({ timeStyle: "short" });
export const formatExactTime = format({ timeStyle: "medium" });

/** The API writes the end of a mute or a ban that is for good as the last second of the year 9999. */
export const isForGood = (end: string): boolean => end.startsWith("9999");
