import { boardTheme } from "../appearance";
import { viewBox, type Geometry } from "../model/geometry";

/** The attributes of every `svg` that draws a whole board. */
export function svgAttributes(geometry: Geometry) {
  return {
    "data-board": boardTheme.value,
    "data-sides": geometry.sides,
    viewBox: viewBox(geometry),
  };
}
