import { useLocation } from "preact-iso";
import { useEffect, useState } from "preact/hooks";
import { addresses, isAuthScreen } from "../../addresses";
import type { Activity } from "../../api/resources/classes";
import { entryApi, resultsApi } from "../../api/resources/tournament";
import { retry } from "../../api/retry";
import { myId } from "../../api/session";
import { myGames, topics } from "../../api/socket/connection";
import { localGamesInPlay } from "../../local/games/store";
import { LinkButton } from "../../ui/buttons/Button";
import { Toast } from "../../ui/feedback/Toast";
import { access } from "../../user/access";
import { useClass } from "../live";
import { classWords } from "../words";
import { useMistakeReports } from "./mistakes";

/** The result of a game stays for this long before the lesson takes the screen. */
const RESULT_SHOWN_MS = 2000;
const LEAST_RECHECK_MS = 60_000;
const MOST_RECHECK_MS = 3600_000;

/** The screens on which the server would refuse a pupil whatever they tried. */
const CLOSED =
  /^\/(lobby|watch|clubs|leagues|classes|friends|inbox|account|guest-book|tournaments(\/new)?$)/;

/** Where this activity wants the pupil to be. */
function placeIn({ board, question, tournament, games }: Activity): string | undefined {
  if (board ?? question) return addresses.classLesson;
  if (tournament) return addresses.tournament(tournament);
  const own = games.find(({ id }) => myGames.value?.some((game) => game.id === id));
  return own && addresses.game(own.id);
}

/** A pupil who has withdrawn is not entered again. */
async function enter(tournament: string): Promise<void> {
  const { you } = await resultsApi.tournament(tournament);
  if (!you) await entryApi.enter(tournament);
}

/** No frame says that an activity has lapsed. The server is asked, since a tablet's clock may be wrong. */
function useLapse(classId: string | null, endsAt: string | undefined): void {
  useEffect(() => {
    if (!classId || !endsAt) return;
    const leftMs = Math.min(Date.parse(endsAt) - Date.now(), MOST_RECHECK_MS);
    const timer = setInterval(
      () => topics.request(`class:${classId}`),
      Math.max(leftMs / 2, LEAST_RECHECK_MS),
    );
    return () => clearInterval(timer);
  }, [classId, endsAt]);
}

/** Takes a pupil's screen to what the lesson is doing. During a game it offers a link instead. */
export function ClassFollower() {
  const words = classWords.value.lesson;
  const { path, route } = useLocation();
  const live = useClass(access.value.class).value;
  const activity = live?.activity;
  const [closed, setClosed] = useState<string>();
  const [reached, setReached] = useState<string>();
  useMistakeReports(live?.schoolClass, path);
  useLapse(access.value.class, activity?.ends_at);

  const tournament = activity?.tournament;
  useEffect(() => {
    // If this fails, the tournament's page says why, and has its own button.
    if (tournament) retry(() => enter(tournament), 3).catch(() => undefined);
  }, [tournament]);

  const isPupil = live?.schoolClass.pupils.some(({ id }) => id === myId.value);
  const isClosed = isPupil && (CLOSED.test(path) || isAuthScreen(path));
  useEffect(() => {
    if (isClosed) route(addresses.home, true);
  }, [isClosed, route]);

  // A tournament sends its players to their games, so its page does not hold them.
  const place =
    activity && myGames.value && reached !== activity.id ? placeIn(activity) : undefined;
  const arrived = tournament && place === path ? activity.id : undefined;
  useEffect(() => {
    if (arrived) setReached(arrived);
  }, [arrived]);

  const isChangingUser = path === addresses.pupilSignIn || path === addresses.handover;
  const wanted = place === path || isChangingUser ? undefined : place;
  const games = [...(myGames.value ?? []), ...localGamesInPlay.value];
  const playing = games.find(({ id }) => addresses.game(id) === path);
  const stays = playing !== undefined;
  const waitMs = path.startsWith(addresses.game("")) ? RESULT_SHOWN_MS : 0;
  useEffect(() => {
    if (!wanted || stays) return;
    const timer = setTimeout(() => route(wanted), waitMs);
    return () => clearTimeout(timer);
  }, [wanted, stays, waitMs, path, route]);

  if (!wanted || !stays || closed === activity?.id || playing.origin?.kind === "tournament")
    return null;
  return (
    <Toast slim title={words.calls} onClose={() => setClosed(activity?.id)}>
      <LinkButton tone="primary" href={wanted}>
        {words.join}
      </LinkButton>
    </Toast>
  );
}
