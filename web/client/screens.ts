import { HomeScreen } from "./home/HomeScreen";
import { lazy } from "./ui/lazy";

/** Every screen by the pattern of its address. All but the home screen are loaded on demand. */
export const SCREENS = {
  "/": HomeScreen,
  "/play/:id": HomeScreen,
  "/lobby": lazy(() => import("./lobby/LobbyScreen"), "LobbyScreen"),
  "/position/:id?": lazy(() => import("./position/PositionScreen"), "PositionScreen"),
  "/leaderboard/:id?": lazy(() => import("./leaderboard/LeaderboardScreen"), "LeaderboardScreen"),
  "/challenge/:id": lazy(() => import("./challenge/ChallengeScreen"), "ChallengeScreen"),
  "/game/:id": lazy(() => import("./game/GameScreen"), "GameScreen"),
  "/rules/:id?": lazy(() => import("./rules/RulesScreen"), "RulesScreen"),
  "/learn": lazy(() => import("./course/screens/LearnScreen"), "LearnScreen"),
  "/learn/:rules": lazy(() => import("./course/screens/MapScreen"), "MapScreen"),
  "/learn/:rules/:id": lazy(() => import("./course/screens/LessonScreen"), "LessonScreen"),
  "/parents/:rules": lazy(() => import("./course/screens/ParentsScreen"), "ParentsScreen"),
  "/puzzles/:id?": lazy(() => import("./puzzles/PuzzleScreen"), "PuzzleScreen"),
  "/puzzles/:id/daily": lazy(() => import("./puzzles/PuzzleScreen"), "DailyPuzzleScreen"),
  "/analysis/:id?": lazy(() => import("./analysis/AnalysisScreen"), "AnalysisScreen"),
  "/review/:id": lazy(() => import("./analysis/ReviewScreen"), "ReviewScreen"),
  "/offline": lazy(() => import("./offline/OfflineScreen"), "OfflineScreen"),
  "/developers": lazy(() => import("./apiReference/ReferenceScreen"), "ReferenceScreen"),
  "/history": lazy(() => import("./history/HistoryScreen"), "HistoryScreen"),
  "/player/:name": lazy(() => import("./profile/ProfileScreen"), "ProfileScreen"),
  "/sign-in": lazy(() => import("./account/auth/screens"), "SignInScreen"),
  "/register": lazy(() => import("./account/auth/screens"), "RegisterScreen"),
  "/recover": lazy(() => import("./account/auth/screens"), "RecoverScreen"),
  "/account": lazy(() => import("./account/AccountScreen"), "AccountScreen"),
  "/settings": lazy(() => import("./settings/SettingsScreen"), "SettingsScreen"),
  "/inbox/:name?": lazy(() => import("./inbox/InboxScreen"), "InboxScreen"),
  "/guest-book": lazy(() => import("./guestbook/GuestBookScreen"), "GuestBookScreen"),
  "/moderation/:part?": lazy(() => import("./moderation/ModerationScreen"), "ModerationScreen"),
};
