import { useMemo } from "preact/hooks";
import { labelsOf } from "./coordinates";
import type { Geometry, Place } from "./geometry";

export const outlineOf = (places: Place[]) => places.map(({ outline }) => outline).join("");

/** The bare board. Dark cells lie on a light ground, so that no seam shows between them. */
export function Cells({ geometry: { places } }: { geometry: Geometry }) {
  return (
    <>
      <path class="cells--light" d={outlineOf(places)} />
      <path class="cells--dark" d={outlineOf(places.filter(({ shade }) => shade === "dark"))} />
      <path class="cells--grain" d={outlineOf(places)} />
    </>
  );
}

// Browsers lay out text badly at font sizes below a pixel, so labels are set large and scaled down.
const SCALE = 100;

export function Coordinates({ geometry }: { geometry: Geometry }) {
  const labels = useMemo(() => labelsOf(geometry), [geometry]);
  return (
    <g class="coordinates" transform={`scale(${1 / SCALE})`}>
      {labels.map(({ text, place, corner }) => (
        <text
          key={text}
          class={`coordinate--on-${place.shade}`}
          x={place.x * SCALE + (corner === "top-left" ? -47 : 46)}
          y={place.y * SCALE + (corner === "top-left" ? -47 : 44)}
          dy={corner === "top-left" ? "0.85em" : undefined}
          text-anchor={corner === "top-left" ? "start" : "end"}
        >
          {text}
        </text>
      ))}
    </g>
  );
}
