import type { Side } from "../api/types";

/** A piece as its players call it. A board with fortresses has names of its own for them. */
export interface Role {
  side: Side;
  kind: "man" | "king" | "biy" | "shatra" | "reserve" | "batyr";
}
