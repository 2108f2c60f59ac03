import type { Side, Variant } from "../../api/types";
import { sideToMove } from "../../board/model/position";

type Tags = Record<string, string>;

/** PDN writes what it does not know as question marks, and an open result as a star. */
const known = (value: string | undefined) => (value && /[^?.*\s-]/.test(value) ? value : undefined);

/** The order of the scores in a result: in English draughts, Black's comes first. */
function inOrderOfPlay({ sides, start }: Variant): Side[] {
  const opener = sides.indexOf(sideToMove(start) ?? "white");
  return [...sides.slice(opener), ...sides.slice(0, opener)];
}

export const playerOf = (tags: Tags, side: Side) =>
  known(tags[side.charAt(0).toUpperCase() + side.slice(1)]);

export const playersOf = (tags: Tags, variant: Variant) =>
  inOrderOfPlay(variant)
    .flatMap((side) => playerOf(tags, side) ?? [])
    .join(" – ");

/** The one side that scored, in a result such as `0-1`, `2-0` or `0-1-0`. */
export function winnerOf({ Result = "" }: Tags, variant: Variant): Side | undefined {
  const scores = Result.split(/[-–—:]/).map((score) => score.trim());
  const scorers = inOrderOfPlay(variant).filter((_, place) => scores[place] !== "0");
  return scores.length === variant.sides.length && scorers.length === 1 ? scorers[0] : undefined;
}

export const knownFacts = ({ Event, Date, Result }: Tags) =>
  [Event, Date?.replace(/[.-]\?\?/g, ""), Result].flatMap((value) => known(value) ?? []);
