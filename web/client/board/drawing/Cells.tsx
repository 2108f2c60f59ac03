import type { Geometry, Place } from "../model/geometry";
import { Fortresses } from "./Fortresses";

export const outlineOf = (places: Place[]) => places.map(({ outline }) => outline).join("");

/** The bare board. Dark cells lie on a light ground, so that no seam shows between them. */
export function Cells({ geometry }: { geometry: Geometry }) {
  const { places, box } = geometry;
  const shaded = (wanted: Place["shade"]) =>
    outlineOf(places.filter(({ shade }) => shade === wanted));
  return (
    <>
      {places.length < box.width * box.height && <rect class="cells--none" {...box} />}
      <path class="cells--light" d={outlineOf(places)} />
      <path class="cells--medium" d={shaded("medium")} />
      <path class="cells--dark" d={shaded("dark")} />
      <path class="cells--grain" d={outlineOf(places)} />
      <path class="cells--home" d={outlineOf(places.filter(({ home }) => home))} />
      <Fortresses geometry={geometry} />
    </>
  );
}
