import { moderationWords } from "./words";

/** How long a measure lasts, in the largest unit that is exact. */
export function writeSpan(minutes: number): string {
  const { span } = moderationWords.value;
  if (minutes % 1440 === 0) return span.days(minutes / 1440);
  return minutes % 60 === 0 ? span.hours(minutes / 60) : span.minutes(minutes);
}
