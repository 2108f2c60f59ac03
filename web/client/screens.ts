import { isOutdated } from "./browser/release";
import { FirstScreen } from "./FirstScreen";
import { needingConnection } from "./offline/NeedsConnection";
import { lazy } from "./ui/lazy";

/** Without a service worker, a tab loses its release's files when the server gets the next one. */
async function reloadIfOutdated(): Promise<void> {
  const { href } = location;
  if (!(await isOutdated()) || location.href !== href) return;
  location.reload();
  // The spinner stays until the new page replaces this one.
  await new Promise(() => undefined);
}

const screen: typeof lazy = (load, name) => lazy(load, name, reloadIfOutdated);
const onlineScreen: typeof lazy = (load, name) => needingConnection(screen(load, name));

/** Every screen by the pattern of its address. All but the home screen are loaded on demand. */
export const SCREENS = {
  "/": FirstScreen,
  "/play/:id": FirstScreen,
  "/lobby": onlineScreen(() => import("./lobby/LobbyScreen"), "LobbyScreen"),
  "/bots/:id?": onlineScreen(() => import("./bots/BotsScreen"), "BotsScreen"),
  "/watch": onlineScreen(() => import("./watch/WatchScreen"), "WatchScreen"),
  "/tournaments": onlineScreen(
    () => import("./tournaments/TournamentsScreen"),
    "TournamentsScreen",
  ),
  // The first pattern that fits is taken, so this stands before those with an id.
  "/tournaments/new": onlineScreen(
    () => import("./tournaments/form/NewTournamentScreen"),
    "NewTournamentScreen",
  ),
  "/tournaments/:id/simul": onlineScreen(() => import("./simul/SimulScreen"), "SimulScreen"),
  "/tournaments/:id": onlineScreen(
    () => import("./tournament/TournamentScreen"),
    "TournamentScreen",
  ),
  "/tournaments/:id/projector": onlineScreen(
    () => import("./tournament/projector/ProjectorScreen"),
    "ProjectorScreen",
  ),
  "/position/:id?": screen(() => import("./position/PositionScreen"), "PositionScreen"),
  "/leaderboard/:id?": onlineScreen(
    () => import("./leaderboard/LeaderboardScreen"),
    "LeaderboardScreen",
  ),
  "/challenge/:id": onlineScreen(() => import("./challenge/ChallengeScreen"), "ChallengeScreen"),
  "/game/:id": screen(() => import("./game/GameScreen"), "GameScreen"),
  "/rules/:id?": screen(() => import("./rules/RulesScreen"), "RulesScreen"),
  "/learn": screen(() => import("./course/screens/LearnScreen"), "LearnScreen"),
  "/learn/:rules": screen(() => import("./course/screens/MapScreen"), "MapScreen"),
  "/learn/:rules/:id": screen(() => import("./course/screens/LessonScreen"), "LessonScreen"),
  "/parents/:rules": screen(() => import("./course/screens/ParentsScreen"), "ParentsScreen"),
  "/puzzles/mistakes": onlineScreen(
    () => import("./puzzles/mistakes/MistakesScreen"),
    "MistakesScreen",
  ),
  "/puzzles/mistakes/practice": onlineScreen(
    () => import("./puzzles/mistakes/MistakePractice"),
    "MistakePracticeScreen",
  ),
  "/puzzles/:id?": screen(() => import("./puzzles/PuzzleScreen"), "PuzzleScreen"),
  "/puzzles/:id/daily": screen(() => import("./puzzles/PuzzleScreen"), "DailyPuzzleScreen"),
  "/puzzles/:id/themes": screen(() => import("./puzzles/ThemesScreen"), "ThemesScreen"),
  "/puzzles/:id/themes/:theme": screen(() => import("./puzzles/PuzzleScreen"), "ThemePuzzleScreen"),
  "/puzzles/:id/run": screen(() => import("./puzzles/series/SeriesScreen"), "RunScreen"),
  "/puzzles/:id/streak": screen(() => import("./puzzles/series/SeriesScreen"), "StreakScreen"),
  "/analysis/:id?": screen(() => import("./analysis/AnalysisScreen"), "AnalysisScreen"),
  "/studies": onlineScreen(() => import("./studies/StudiesScreen"), "StudiesScreen"),
  "/studies/:id/:chapter?": onlineScreen(() => import("./studies/StudyScreen"), "StudyScreen"),
  "/library": onlineScreen(() => import("./library/LibraryScreen"), "LibraryScreen"),
  "/library/:id": onlineScreen(() => import("./library/CollectionScreen"), "CollectionScreen"),
  "/review/:id": screen(() => import("./analysis/ReviewScreen"), "ReviewScreen"),
  "/plan/:id": onlineScreen(() => import("./analysis/plan/PlanScreen"), "PlanScreen"),
  "/correspondence": onlineScreen(
    () => import("./correspondence/CorrespondenceScreen"),
    "CorrespondenceScreen",
  ),
  "/offline": screen(() => import("./offline/OfflineScreen"), "OfflineScreen"),
  "/developers": onlineScreen(() => import("./apiReference/ReferenceScreen"), "ReferenceScreen"),
  "/history": onlineScreen(() => import("./history/HistoryScreen"), "HistoryScreen"),
  "/player/:name": onlineScreen(() => import("./profile/ProfileScreen"), "ProfileScreen"),
  "/sign-in": onlineScreen(() => import("./account/auth/screens"), "SignInScreen"),
  "/register": onlineScreen(() => import("./account/auth/screens"), "RegisterScreen"),
  "/sign-in/:provider": onlineScreen(() => import("./account/auth/screens"), "ProviderScreen"),
  "/recover": onlineScreen(() => import("./account/auth/screens"), "RecoverScreen"),
  "/forgot-password": onlineScreen(() => import("./account/auth/screens"), "ForgotPasswordScreen"),
  "/email": onlineScreen(() => import("./account/auth/screens"), "ConfirmEmailScreen"),
  "/oauth": onlineScreen(() => import("./oauth/ConsentScreen"), "ConsentScreen"),
  "/account": onlineScreen(() => import("./account/AccountScreen"), "AccountScreen"),
  "/settings": screen(() => import("./settings/SettingsScreen"), "SettingsScreen"),
  "/friends": onlineScreen(() => import("./friends/FriendsScreen"), "FriendsScreen"),
  "/clubs": onlineScreen(() => import("./clubs/ClubsScreen"), "ClubsScreen"),
  "/clubs/new": onlineScreen(() => import("./clubs/NewClubScreen"), "NewClubScreen"),
  "/clubs/:id": onlineScreen(() => import("./clubs/ClubScreen"), "ClubScreen"),
  "/leagues/new": onlineScreen(() => import("./leagues/NewLeagueScreen"), "NewLeagueScreen"),
  "/leagues/:id": onlineScreen(() => import("./leagues/LeagueScreen"), "LeagueScreen"),
  "/classes": onlineScreen(() => import("./classes/teacher/ClassesScreen"), "ClassesScreen"),
  "/classes/:id/:part?": onlineScreen(() => import("./classes/teacher/ClassScreen"), "ClassScreen"),
  "/pupil": onlineScreen(() => import("./classes/signIn/PupilSignInScreen"), "PupilSignInScreen"),
  "/take-over": onlineScreen(() => import("./classes/signIn/HandoverScreen"), "HandoverScreen"),
  "/lesson": onlineScreen(() => import("./classes/pupil/ActivityScreen"), "ActivityScreen"),
  "/homework/:id/:task": onlineScreen(() => import("./classes/pupil/TaskScreen"), "TaskScreen"),
  "/inbox/:name?": onlineScreen(() => import("./inbox/InboxScreen"), "InboxScreen"),
  "/guest-book": onlineScreen(() => import("./guestbook/GuestBookScreen"), "GuestBookScreen"),
  "/moderation/:part?": onlineScreen(
    () => import("./moderation/ModerationScreen"),
    "ModerationScreen",
  ),
  "/moderation/players/:name": onlineScreen(
    () => import("./moderation/fairPlay/EvidenceScreen"),
    "EvidenceScreen",
  ),
  "/fair-play": onlineScreen(() => import("./moderation/fairPlay/AppealScreen"), "AppealScreen"),
  "/admin": onlineScreen(() => import("./admin/AdminScreen"), "AdminScreen"),
};
