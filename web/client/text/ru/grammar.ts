import type { Side } from "../../api/types";
import { lookUp } from "../lookup";
import { plural } from "../plural";
import type { Role } from "../roles";

const form = plural("ru");

const SIDES = {
  white: { name: "Белые", genitive: "белых", instrumental: "белыми", feminine: "белая" },
  red: { name: "Красные", genitive: "красных", instrumental: "красными", feminine: "красная" },
  black: { name: "Чёрные", genitive: "чёрных", instrumental: "чёрными", feminine: "чёрная" },
};

export const declined = (side: Side, as: keyof typeof SIDES.white) =>
  lookUp(SIDES, side)?.[as] ?? side;

export const named = (side: Side) => declined(side, "name");

/** A man is a «шашка» at the board, and a «простая» in the rules. */
export function pieceName({ side, kind }: Role, man: string): string {
  const feminine = lookUp({ man, king: "дамка", shatra: "шатра" }, kind);
  if (feminine) return `${declined(side, "feminine")} ${feminine}`;
  const masculine = lookUp({ biy: "бий", batyr: "батыр", reserve: "резерв" }, kind) ?? kind;
  return `${masculine} ${declined(side, "genitive")}`;
}

/** The forms that follow 1, 2 and 5. A fraction takes the second. */
export const count = (n: number, one: string, few: string, many: string) =>
  `${n} ${form(n, { one, few, many, other: few })}`;

export const list = (items: string[]) => new Intl.ListFormat("ru").format(items);

/** Several sides at the head of a sentence. */
export const together = (sides: Side[]) =>
  list(sides.map((side, place) => (place === 0 ? named(side) : named(side).toLowerCase())));
