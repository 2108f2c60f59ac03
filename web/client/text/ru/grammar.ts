import type { Side } from "../../api/types";
import { lookUp } from "../lookup";
import { plural } from "../plural";

const form = plural("ru");

const SIDES = {
  white: { name: "Белые", genitive: "белых", instrumental: "белыми", feminine: "белая" },
  black: { name: "Чёрные", genitive: "чёрных", instrumental: "чёрными", feminine: "чёрная" },
};

export const declined = (side: Side, as: keyof typeof SIDES.white) =>
  lookUp(SIDES, side)?.[as] ?? side;

export const named = (side: Side) => declined(side, "name");

/** The forms that follow 1, 2 and 5. A fraction takes the second. */
export const count = (n: number, one: string, few: string, many: string) =>
  `${n} ${form(n, { one, few, many, other: few })}`;

export const list = (items: string[]) => new Intl.ListFormat("ru").format(items);
