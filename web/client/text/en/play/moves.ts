import type { Move, Side } from "../../../api/types";
import { list, named } from "../grammar";

export const moves = {
  label: "Moves",
  none: "No moves yet",
  announcements: "Moves as they are played",
  first: "First position",
  previous: "Previous move",
  next: "Next move",
  latest: "Latest position",
  takenBack: "Move taken back",
  spoken: (side: Side, move: Move) =>
    `${named(side)}: ${move.path[0] ?? ""} to ${move.path.at(-1) ?? ""}` +
    (move.captures.length > 0 ? `, takes ${list(move.captures)}` : "") +
    (move.crowns ? ", crowned" : ""),
};
