import type { FunctionComponent } from "preact";
import { LocationProvider, Route, Router, useLocation } from "preact-iso";
import { useRef } from "preact/hooks";
import { RecoveryCodeDialog } from "./account/RecoveryCode";
import { addresses } from "./addresses";
import { site } from "./api/resources/site";
import { variants } from "./api/resources/variants";
import { hasLastUser, myId } from "./api/session";
import { PieceArt } from "./board/drawing/PieceArt";
import { ChallengeToasts } from "./challenge/ChallengeToasts";
import { GameReminder } from "./game/GameReminder";
import { NewGameNotice } from "./game/tournament/NewGameNotice";
import { TabNotices } from "./notifications/TabNotices";
import { start } from "./offline/start";
import { SCREENS } from "./screens";
import { Header } from "./shell/Header";
import { shown, t } from "./text";
import { NotFound, Pending } from "./ui/feedback/Notice";
import { BackButtonWatcher } from "./ui/hooks/closeOnBack";
import { useResource, type Resource } from "./ui/hooks/resource";
import { lazyExtra } from "./ui/lazy";
import { access } from "./user/access";
import { lastTeacher } from "./user/school";

const ClassFollower = lazyExtra(() => import("./classes/pupil/ClassFollower"), "ClassFollower");
const SiteNotices = lazyExtra(() => import("./shell/SiteNotices"), "SiteNotices");
const PupilNames = lazyExtra(() => import("./classes/teacher/PupilNames"), "PupilNames");

// The routes have no keys, so that a screen with two addresses stays mounted from one to the other.
const routes = [
  ...Object.entries(SCREENS).map(([path, screen]) => (
    <Route path={path} component={screen as FunctionComponent} />
  )),
  <Route default component={NotFound} />,
];

const firstVisit = !hasLastUser();

function Main({ starting }: { starting: Resource<true> }) {
  const main = useRef<HTMLElement>(null);
  const { path } = useLocation();
  // A new guest takes two round trips to make, and the home screen can do without one meanwhile.
  const atHome = path === addresses.home || path.startsWith(addresses.variant(""));
  const early = firstVisit && atHome && variants.value.length > 0 && !starting.problem;
  return (
    <main ref={main} tabindex={-1}>
      {(starting.value ?? early) ? (
        // As after a page load, the keyboard and the screen reader start from the new screen.
        <Router onRouteChange={() => main.current?.focus({ preventScroll: true })}>{routes}</Router>
      ) : (
        <Pending {...starting} />
      )}
    </main>
  );
}

export function App() {
  const starting = useResource(start);
  // The first words travel beside the requests above, and nothing can be shown without them.
  if (!shown.value.bundles.main) return null;

  return (
    <LocationProvider>
      <BackButtonWatcher />
      <TabNotices />
      <PieceArt />
      <Header />
      {(!!site.value?.announcement || site.value?.maintenance) && <SiteNotices />}
      <Main starting={starting} />
      <aside class="stack toasts" aria-label={t.shell.notices} aria-live="polite">
        <GameReminder />
        <ChallengeToasts />
        <NewGameNotice />
        {starting.value && access.value.class && <ClassFollower key={myId.value} />}
      </aside>
      {starting.value && lastTeacher.value.id === myId.value && <PupilNames />}
      <RecoveryCodeDialog />
    </LocationProvider>
  );
}
