import type { Catalogue } from "./en";
import { named } from "./ru/grammar";
import { account } from "./ru/people/account";
import { chat } from "./ru/people/chat";
import { childMode } from "./ru/people/childMode";
import { guestBook } from "./ru/people/guestBook";
import { history } from "./ru/people/history";
import { inbox } from "./ru/people/inbox";
import { leaderboard } from "./ru/people/leaderboard";
import { moderation } from "./ru/people/moderation";
import { personal } from "./ru/people/personal";
import { phrases } from "./ru/people/phrases";
import { profile } from "./ru/people/profile";
import { report } from "./ru/people/report";
import { board } from "./ru/play/board";
import { challenge } from "./ru/play/challenge";
import { game } from "./ru/play/game";
import { lobby } from "./ru/play/lobby";
import { moves } from "./ru/play/moves";
import { outcome } from "./ru/play/outcome";
import { position } from "./ru/play/position";
import { refusals } from "./ru/play/refusals";
import { terms } from "./ru/play/terms";
import { variants } from "./ru/play/variants";
import { actions } from "./ru/site/actions";
import { fileContext, fileFaults } from "./ru/site/fileFaults";
import { home } from "./ru/site/home";
import { offline } from "./ru/site/offline";
import { limits, problems } from "./ru/site/problems";
import { settings } from "./ru/site/settings";
import { shell } from "./ru/site/shell";

export const ru: Catalogue = {
  locale: "ru",
  brand: "Дамка",
  pageTitle: (screen) => `${screen} · Дамка`,
  side: named,
  computer: (level) => `Компьютер, уровень ${level}`,
  unknownPlayer: "Неизвестный игрок",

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
