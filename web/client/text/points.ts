/** Rating points won or lost, with a true minus sign. */
export const writePoints = (points: number) =>
  `${points < 0 ? "−" : points > 0 ? "+" : "±"}${Math.abs(points)}`;
