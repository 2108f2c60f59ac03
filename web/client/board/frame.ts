import { viewBox, type Geometry } from "./geometry";
import { boardTheme } from "./looks";

/** The attributes of every `svg` that draws a whole board. */
export function frameOf(geometry: Geometry) {
  return {
    "data-board": boardTheme.value,
    "data-sides": geometry.sides,
    viewBox: viewBox(geometry),
  };
}
