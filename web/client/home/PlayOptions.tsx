import { Bot, GraduationCap, SlidersHorizontal, Users } from "lucide-preact";
import { useLocation } from "preact-iso";
import { addresses } from "../addresses";
import { myGames } from "../api/socket/connection";
import type { Variant } from "../api/types";
import { isCorrespondence } from "../correspondence/deadline";
import { localGamesInPlay } from "../local/games/store";
import { computerTerms, playComputer } from "../newGame/start";
import { t } from "../text";
import { ErrorMessage } from "../ui/feedback/ErrorMessage";
import { useAction } from "../ui/hooks/action";
import { OptionCaption } from "./OptionCaption";
import { OtherPlayOptions } from "./OtherPlayOptions";
import { LiveResumeCard, ResumeCard } from "./ResumeCard";

const MOST_UNFINISHED = 2;

/** The home page's ways to start a game. One click plays the computer on the terms last chosen. */
export function PlayOptions({ variant, onOptions }: { variant: Variant; onOptions: () => void }) {
  const { route } = useLocation();
  const action = useAction();
  const live = myGames.value?.filter((game) => !isCorrespondence(game));

  return (
    <div class="play-options">
      <div class="play-options__pair">
        <button
          type="button"
          class="play-option play-option--primary"
          aria-busy={action.busy}
          onClick={() => action.run(async () => route(await playComputer(variant)))}
        >
          <OptionCaption icon={Bot} title={t.home.computer} note={computerTerms(variant)} />
        </button>
        <button
          type="button"
          class="play-option play-option--primary"
          title={t.home.computerOptions}
          aria-label={t.home.computerOptions}
          onClick={onOptions}
        >
          <SlidersHorizontal size={22} aria-hidden />
        </button>
      </div>
      <ErrorMessage problem={action.problem} />
      <a class="play-option" href={addresses.lobby}>
        <OptionCaption
          icon={Users}
          title={t.home.someone}
          note={variant.ratable ? t.home.someoneNote : t.lobby.challenges}
        />
      </a>
      <a class="play-option" href={addresses.learn}>
        <OptionCaption icon={GraduationCap} title={t.home.learn} note={t.home.learnNote} />
      </a>
      <OtherPlayOptions variant={variant} />
      {localGamesInPlay.value.slice(0, MOST_UNFINISHED).map((game) => (
        <ResumeCard key={game.id} game={game} />
      ))}
      {live?.slice(0, MOST_UNFINISHED).map((game) => (
        <LiveResumeCard key={game.id} listed={game} />
      ))}
    </div>
  );
}
