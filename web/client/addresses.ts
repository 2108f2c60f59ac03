/** A query string with its question mark, of the fields that are given. */
function queryOf(fields: Record<string, string | null | undefined>): string {
  const given = Object.entries(fields).filter((field): field is [string, string] => !!field[1]);
  return given.length > 0 ? `?${new URLSearchParams(given)}` : "";
}

const returningTo = (next?: string) => queryOf({ next });

/** The address of every screen. screens.ts holds the matching patterns. */
export const addresses = {
  home: "/",
  variant: (id: string) => `/play/${encodeURIComponent(id)}`,
  game: (id: string) => `/game/${id}`,
  challenge: (id: string) => `/challenge/${id}`,
  lobby: "/lobby",
  bots: (variant?: string) => (variant ? `/bots/${variant}` : "/bots"),
  watch: "/watch",
  tournaments: "/tournaments",
  newTournament: (preset: { club?: string; system?: string } = {}) =>
    `/tournaments/new${queryOf(preset)}`,
  tournament: (id: string, code?: string | null) => `/tournaments/${id}${queryOf({ code })}`,
  projector: (tournament: string) => `/tournaments/${tournament}/projector`,
  simul: (tournament: string) => `/tournaments/${tournament}/simul`,
  clubs: "/clubs",
  newClub: "/clubs/new",
  club: (id: string, code?: string | null) => `/clubs/${id}${queryOf({ code })}`,
  newLeague: "/leagues/new",
  league: (id: string) => `/leagues/${id}`,
  classes: "/classes",
  class: (id: string, part?: string, pupil?: string) =>
    `/classes/${id}${part ? `/${part}` : ""}${queryOf({ pupil })}`,
  pupilSignIn: "/pupil",
  handover: "/take-over",
  classLesson: "/lesson",
  homeworkTask: (homework: string, task: number | string) => `/homework/${homework}/${task}`,
  position: (variant: string, fen?: string) =>
    `/position/${encodeURIComponent(variant)}${fen ? `?fen=${encodeURI(fen)}` : ""}`,
  history: "/history",
  leaderboard: (variant?: string) => (variant ? `/leaderboard/${variant}` : "/leaderboard"),
  rules: (variant: string) => `/rules/${encodeURIComponent(variant)}`,
  learn: "/learn",
  course: (rules: string, stage?: string) => `/learn/${rules}${queryOf({ stage })}`,
  lesson: (rules: string, id: string) => `/learn/${rules}/${id}`,
  parents: (rules: string) => `/parents/${rules}`,
  puzzles: (variant: string) => `/puzzles/${variant}`,
  dailyPuzzle: (variant: string) => `/puzzles/${variant}/daily`,
  puzzle: (id: string) => `/puzzles/${id}`,
  puzzleThemes: (variant: string, theme?: string) =>
    `/puzzles/${variant}/themes${theme ? `/${theme}` : ""}`,
  puzzleSeries: (variant: string, series: string) => `/puzzles/${variant}/${series}`,
  mistakes: "/puzzles/mistakes",
  mistakePractice: (only?: string) => `/puzzles/mistakes/practice${queryOf({ only })}`,
  analysis: (variant: string, fen?: string) =>
    `/analysis/${encodeURIComponent(variant)}${fen ? `?fen=${encodeURI(fen)}` : ""}`,
  studies: "/studies",
  study: (id: string, chapter?: string) => `/studies/${id}${chapter ? `/${chapter}` : ""}`,
  library: "/library",
  collection: (id: string, search: Record<string, string | undefined> = {}) =>
    `/library/${id}${queryOf(search)}`,
  /** `at` is a position of the game, which is shown first. */
  libraryGame: (variant: string, place: { collection?: string; game?: string; at?: string }) =>
    `/analysis/${encodeURIComponent(variant)}${queryOf(place)}`,
  review: (game: string) => `/review/${game}`,
  plan: (game: string) => `/plan/${game}`,
  correspondence: "/correspondence",
  offline: "/offline",
  developers: "/developers",
  profile: (name: string) => `/player/${encodeURIComponent(name)}`,
  signIn: (next?: string) => `/sign-in${returningTo(next)}`,
  register: (next?: string) => `/register${returningTo(next)}`,
  recover: (next?: string) => `/recover${returningTo(next)}`,
  forgotPassword: (next?: string) => `/forgot-password${returningTo(next)}`,
  consent: "/oauth",
  settings: "/settings",
  notificationSettings: "/settings?section=notifications",
  account: "/account",
  friends: "/friends",
  inbox: "/inbox",
  conversation: (name: string) => `/inbox/${encodeURIComponent(name)}`,
  guestBook: "/guest-book",
  moderation: "/moderation",
  moderationHeld: "/moderation/held",
  moderationCases: "/moderation/cases",
  moderationRestricted: "/moderation/restricted",
  moderationRecord: "/moderation/record",
  evidence: (name: string) => `/moderation/players/${encodeURIComponent(name)}`,
  fairPlay: "/fair-play",
  admin: "/admin",
};

/** The screens for signing in, registering and recovering an account. */
export const isAuthScreen = (path: string) =>
  /^\/(sign-in|register|recover|forgot-password)(\/|$)/.test(path);

/** Where to go after signing in. Anyone can write the link, so it must lead to this site. */
export function localAddress(next: string | undefined): string {
  return next && /^\/(?![/\\])\S*$/.test(next) ? next : addresses.home;
}
