import type { Side } from "../api/types";

type Tags = Record<string, string>;

/** PDN writes what it does not know as question marks, and an open result as a star. */
const known = (value: string | undefined) => (value && /[^?.*\s-]/.test(value) ? value : undefined);

export const playerOf = (tags: Tags, side: Side) =>
  known(tags[side.charAt(0).toUpperCase() + side.slice(1)]);

export const playersOf = (tags: Tags, sides: Side[]) =>
  sides.flatMap((side) => playerOf(tags, side) ?? []).join(" – ");

export const factsOf = ({ Event, Date, Result }: Tags) =>
  [Event, Date?.replaceAll(".??", ""), Result].flatMap((value) => known(value) ?? []);
