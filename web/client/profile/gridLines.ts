const STEPS = [10, 20, 50, 100, 200, 500];
const MOST_GAPS = 5;

/**
 * The round ratings at which a chart has grid lines, the highest first. They enclose every rating.
 */
export function gridLines(ratings: number[]): number[] {
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const gaps = (step: number) => Math.max(1, Math.ceil(high / step) - Math.floor(low / step));
  const step = STEPS.find((each) => gaps(each) <= MOST_GAPS) ?? 1000;
  const top = (Math.floor(low / step) + gaps(step)) * step;
  return Array.from({ length: gaps(step) + 1 }, (_, line) => top - line * step);
}
