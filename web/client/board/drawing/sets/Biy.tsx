import { Disc, star } from "./parts";

/** The same in every set, in that set's colours: a sun, which no man or king looks like. */
export function Biy() {
  return (
    <Disc stacked>
      <path d={star(12, 0.35, 0.22)} fill="var(--crown)" />
      <circle r="0.15" fill="var(--face)" />
      <circle r="0.09" fill="var(--crown)" />
    </Disc>
  );
}
