// Every word that the client shows, one file for each area. Sentences are whole, and those with a
// gap are functions, because other languages order and inflect the parts differently.
import { named } from "./en/grammar";
import { account } from "./en/people/account";
import { chat } from "./en/people/chat";
import { childMode } from "./en/people/childMode";
import { guestBook } from "./en/people/guestBook";
import { history } from "./en/people/history";
import { inbox } from "./en/people/inbox";
import { leaderboard } from "./en/people/leaderboard";
import { moderation } from "./en/people/moderation";
import { personal } from "./en/people/personal";
import { phrases } from "./en/people/phrases";
import { profile } from "./en/people/profile";
import { report } from "./en/people/report";
import { board } from "./en/play/board";
import { challenge } from "./en/play/challenge";
import { game } from "./en/play/game";
import { lobby } from "./en/play/lobby";
import { moves } from "./en/play/moves";
import { outcome } from "./en/play/outcome";
import { position } from "./en/play/position";
import { refusals } from "./en/play/refusals";
import { terms } from "./en/play/terms";
import { variants } from "./en/play/variants";
import { actions } from "./en/site/actions";
import { fileContext, fileFaults } from "./en/site/fileFaults";
import { home } from "./en/site/home";
import { offline } from "./en/site/offline";
import { limits, problems } from "./en/site/problems";
import { settings } from "./en/site/settings";
import { shell } from "./en/site/shell";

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
  fileContext,
  fileFaults,
  game,
  guestBook,
  history,
  home,
  inbox,
  leaderboard,
  limits,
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
