import { LocationProvider, Route, Router } from "preact-iso";
import { useRef } from "preact/hooks";
import { retry } from "./api/retry";
import { accessToken } from "./api/session";
import { loadVariants } from "./api/variants";
import { PieceArt } from "./board/PieceArt";
import { Invitations } from "./challenge/Invitations";
import { Reminder } from "./game/Reminder";
import { HomeScreen } from "./home/HomeScreen";
import { Header } from "./shell/Header";
import { t } from "./text";
import { lazy } from "./ui/lazy";
import { NotFound, Pending } from "./ui/Notice";
import { useResource } from "./ui/request";

const ChallengeScreen = lazy(
  async () => (await import("./challenge/ChallengeScreen")).ChallengeScreen,
);
const RulesScreen = lazy(async () => (await import("./description/RulesScreen")).RulesScreen);
const ReferenceScreen = lazy(
  async () => (await import("./reference/ReferenceScreen")).ReferenceScreen,
);
const LearnScreen = lazy(async () => (await import("./course/screens/LearnScreen")).LearnScreen);
const MapScreen = lazy(async () => (await import("./course/screens/MapScreen")).MapScreen);
const LessonScreen = lazy(async () => (await import("./course/screens/LessonScreen")).LessonScreen);
const ParentsScreen = lazy(
  async () => (await import("./course/screens/ParentsScreen")).ParentsScreen,
);
const puzzles = () => import("./puzzles/PuzzleScreen");
const PuzzleScreen = lazy(async () => (await puzzles()).PuzzleScreen);
const DailyPuzzleScreen = lazy(async () => (await puzzles()).DailyPuzzleScreen);
const AnalysisScreen = lazy(async () => (await import("./analysis/AnalysisScreen")).AnalysisScreen);
const ReviewScreen = lazy(async () => (await import("./review/ReviewScreen")).ReviewScreen);
const GameScreen = lazy(async () => (await import("./game/GameScreen")).GameScreen);
const LobbyScreen = lazy(async () => (await import("./lobby/LobbyScreen")).LobbyScreen);
const PositionScreen = lazy(async () => (await import("./position/PositionScreen")).PositionScreen);
const LeaderboardScreen = lazy(
  async () => (await import("./leaderboard/LeaderboardScreen")).LeaderboardScreen,
);
const HistoryScreen = lazy(async () => (await import("./history/HistoryScreen")).HistoryScreen);
const ProfileScreen = lazy(async () => (await import("./profile/ProfileScreen")).ProfileScreen);
const SignInScreen = lazy(async () => (await import("./account/entrances")).SignInScreen);
const RegisterScreen = lazy(async () => (await import("./account/entrances")).RegisterScreen);
const RecoverScreen = lazy(async () => (await import("./account/entrances")).RecoverScreen);
const AccountScreen = lazy(async () => (await import("./account/AccountScreen")).AccountScreen);
const SettingsScreen = lazy(async () => (await import("./settings/SettingsScreen")).SettingsScreen);
const InboxScreen = lazy(async () => (await import("./inbox/InboxScreen")).InboxScreen);
const GuestBookScreen = lazy(
  async () => (await import("./guestbook/GuestBookScreen")).GuestBookScreen,
);
const ModerationScreen = lazy(
  async () => (await import("./moderation/ModerationScreen")).ModerationScreen,
);

/** Every screen needs the variants and a user, if only a guest. */
const start = () => Promise.all([retry(loadVariants, 4), retry(accessToken, 4)]);

export function App() {
  const starting = useResource(start);
  const main = useRef<HTMLElement>(null);

  return (
    <LocationProvider>
      <PieceArt />
      <Header />
      <main ref={main} tabindex={-1}>
        {starting.value ? (
          // As after a page load, the keyboard and the screen reader start from the new screen.
          <Router onRouteChange={() => main.current?.focus({ preventScroll: true })}>
            <Route path="/" component={HomeScreen} />
            <Route path="/play/:id" component={HomeScreen} />
            <Route path="/lobby" component={LobbyScreen} />
            <Route path="/position/:id?" component={PositionScreen} />
            <Route path="/leaderboard/:id?" component={LeaderboardScreen} />
            <Route path="/challenge/:id" component={ChallengeScreen} />
            <Route path="/game/:id" component={GameScreen} />
            <Route path="/rules/:id?" component={RulesScreen} />
            <Route path="/learn" component={LearnScreen} />
            <Route path="/learn/:rules" component={MapScreen} />
            <Route path="/learn/:rules/:id" component={LessonScreen} />
            <Route path="/parents/:rules" component={ParentsScreen} />
            <Route path="/puzzles/:id?" component={PuzzleScreen} />
            <Route path="/puzzles/:id/daily" component={DailyPuzzleScreen} />
            <Route path="/analysis/:id?" component={AnalysisScreen} />
            <Route path="/review/:id" component={ReviewScreen} />
            <Route path="/developers" component={ReferenceScreen} />
            <Route path="/history" component={HistoryScreen} />
            <Route path="/player/:name" component={ProfileScreen} />
            <Route path="/sign-in" component={SignInScreen} />
            <Route path="/register" component={RegisterScreen} />
            <Route path="/recover" component={RecoverScreen} />
            <Route path="/account" component={AccountScreen} />
            <Route path="/settings" component={SettingsScreen} />
            <Route path="/inbox/:name?" component={InboxScreen} />
            <Route path="/guest-book" component={GuestBookScreen} />
            <Route path="/moderation/:part?" component={ModerationScreen} />
            <Route default component={NotFound} />
          </Router>
        ) : (
          <Pending {...starting} />
        )}
      </main>
      <aside class="toasts" aria-label={t.shell.notices} aria-live="polite">
        <Reminder />
        <Invitations />
      </aside>
    </LocationProvider>
  );
}
