import type { Side, TimeControl } from "../../../api/types";
import { named } from "../grammar";

export const terms = {
  side: "Your side",
  randomSide: "Random",
  playingAs: (side: Side) => `You play ${named(side)}`,
  sideByLot: "Random side",
  level: "Level",
  levelOf: (level: number) => `Level ${level}`,
  levelNote: "Level 1 is for beginners. Level 10 is the strongest.",
  clock: "Clock",
  clockNote: "Minutes for the game, plus seconds added for each move.",
  noClock: "No clock",
  none: "None",
  timeControl: ({ initial_s, increment_s }: TimeControl) =>
    `${Number((initial_s / 60).toFixed(2))}+${increment_s}`,
  stakes: "Stakes",
  rated: "Rated",
  casual: "Casual",
  ratedNote: "A rated game needs an account on both sides.",
  drawRules: "Draw rules",
  drawRuleNames: { usual: "Usual here", house: "House", federation: "Federation" },
  drawRulesOf: { house: "House draw rules", federation: "Federation draw rules" },
  drawRulesNote: "They differ in how long an ending may last before it is drawn.",
  opponent: "Invite a player by name (optional)",
  opponentNote: "Leave it empty, and anyone with the link can join.",
  otherSeats: ["Second player", "Third player"],
  person: "A person",
  start: "Start the game",
  createLink: "Create the link",
  invite: "Send the invitation",
};
