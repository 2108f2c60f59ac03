import type { Catalogue } from "./en";
import { account } from "./ru/account";
import { actions } from "./ru/actions";
import { board } from "./ru/board";
import { challenge } from "./ru/challenge";
import { chat } from "./ru/chat";
import { childMode } from "./ru/childMode";
import { game } from "./ru/game";
import { named } from "./ru/grammar";
import { guestBook } from "./ru/guestBook";
import { history } from "./ru/history";
import { home } from "./ru/home";
import { inbox } from "./ru/inbox";
import { leaderboard } from "./ru/leaderboard";
import { lobby } from "./ru/lobby";
import { moderation } from "./ru/moderation";
import { moves } from "./ru/moves";
import { offline } from "./ru/offline";
import { outcome } from "./ru/outcome";
import { personal } from "./ru/personal";
import { phrases } from "./ru/phrases";
import { position } from "./ru/position";
import { problems } from "./ru/problems";
import { profile } from "./ru/profile";
import { refusals } from "./ru/refusals";
import { report } from "./ru/report";
import { settings } from "./ru/settings";
import { shell } from "./ru/shell";
import { terms } from "./ru/terms";
import { variants } from "./ru/variants";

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
