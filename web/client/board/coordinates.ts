import type { Geometry, Place } from "./geometry";

export interface Label {
  text: string;
  place: Place;
  corner: "top-left" | "bottom-right";
}

/** Numbered boards name every square. Lettered ones name each file and rank once, at the edge. */
export function labelsOf({ places, squares, numbered }: Geometry): Label[] {
  const named = [...squares.values()];
  if (numbered) return named.map((place) => ({ text: place.name, place, corner: "top-left" }));

  const labels: Label[] = [];
  for (const place of places) {
    const rank = named.find(({ y }) => y === place.y)?.name.replace(/^\D+/, "");
    const file = named.find(({ x }) => x === place.x)?.name.replace(/\d+$/, "");
    if (rank && !places.some(({ x, y }) => y === place.y && x < place.x)) {
      labels.push({ text: rank, place, corner: "top-left" });
    }
    if (file && !places.some(({ x, y }) => x === place.x && y > place.y)) {
      labels.push({ text: file, place, corner: "bottom-right" });
    }
  }
  return labels;
}
