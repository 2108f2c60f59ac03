// Every word that the client shows, one file for each area. Sentences are whole, and those with a
// gap are functions, because other languages order and inflect the parts differently.
import { account } from "./en/account";
import { actions } from "./en/actions";
import { board } from "./en/board";
import { challenge } from "./en/challenge";
import { chat } from "./en/chat";
import { childMode } from "./en/childMode";
import { game } from "./en/game";
import { named } from "./en/grammar";
import { guestBook } from "./en/guestBook";
import { history } from "./en/history";
import { home } from "./en/home";
import { inbox } from "./en/inbox";
import { leaderboard } from "./en/leaderboard";
import { lobby } from "./en/lobby";
import { moderation } from "./en/moderation";
import { moves } from "./en/moves";
import { offline } from "./en/offline";
import { outcome } from "./en/outcome";
import { personal } from "./en/personal";
import { phrases } from "./en/phrases";
import { position } from "./en/position";
import { problems } from "./en/problems";
import { profile } from "./en/profile";
import { refusals } from "./en/refusals";
import { report } from "./en/report";
import { settings } from "./en/settings";
import { shell } from "./en/shell";
import { terms } from "./en/terms";
import { variants } from "./en/variants";

export const en = {
  locale: "en-GB",
  brand: "Damka",
  pageTitle: (screen: string) => `${screen} · Damka`,
  side: named,
  computer: (level: number) => `Computer, level ${level}`,
  unknownPlayer: "Unknown player",

  account,
  actions,
  board,
  challenge,
  chat,
  childMode,
  game,
  guestBook,
  history,
  home,
  inbox,
  leaderboard,
  lobby,
  moderation,
  moves,
  offline,
  outcome,
  personal,
  phrases,
  position,
  problems,
  profile,
  refusals,
  report,
  settings,
  shell,
  terms,
  variants,
};

/** What every language must supply. A missing string is a type error. */
export type Catalogue = typeof en;
