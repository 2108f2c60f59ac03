import type { Side } from "../../api/types";
import { lookUp } from "../lookup";
import { plural } from "../plural";

const form = plural("en");

export const named = (side: Side) =>
  lookUp({ white: "White", red: "Red", black: "Black" }, side) ?? side;

export const count = (n: number, one: string, other = `${one}s`) =>
  `${n} ${form(n, { one, other })}`;

export const list = (items: string[]) => new Intl.ListFormat("en-GB").format(items);
