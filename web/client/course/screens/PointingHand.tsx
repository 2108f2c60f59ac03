import { useLayoutEffect, useRef } from "preact/hooks";
import type { Square } from "../../api/types";
import { placesOf, type Geometry, type Point } from "../../board/model/geometry";
import { prefersReducedMotion } from "../../browser/media";
import { Glove } from "../art/shapes";
import { POINTING_MS } from "../play/turn";

const at = ({ x, y }: Point, scale = 1) => ({
  transform: `translate(${x}px, ${y}px) scale(${scale})`,
  easing: "ease-in-out",
});

/** The guide's hand, which taps each square of a path in turn, over and over. */
export function PointingHand({ geometry, path }: { geometry: Geometry; path: Square[] }) {
  const element = useRef<SVGGElement>(null);
  const stops = path.join(" ");

  useLayoutEffect(() => {
    if (prefersReducedMotion.peek()) return;
    const places = placesOf(geometry, stops.split(" "));
    const animation = element.current?.animate(
      places.flatMap((place) => [at(place, 1.15), at(place, 0.9), at(place, 1.15)]),
      { duration: places.length * POINTING_MS, iterations: Infinity },
    );
    return () => animation?.cancel();
  }, [geometry, stops]);

  const [first] = placesOf(geometry, path);
  if (!first) return null;
  return (
    <g ref={element} data-pointed={stops} style={{ transform: at(first).transform }}>
      <Glove />
    </g>
  );
}
