import { Bot, GraduationCap, Play, SlidersHorizontal, Users } from "lucide-preact";
import { useLocation } from "preact-iso";
import { addresses } from "../addresses";
import { playerApi } from "../api/players";
import { myId } from "../api/session";
import type { Game, Variant } from "../api/types";
import { variantOf } from "../api/variants";
import { opponentOf } from "../game/opponent";
import { computerTerms, playComputer } from "../setup/start";
import { t } from "../text";
import { variantName } from "../text/variants";
import { useAction } from "../ui/action";
import { Complaint } from "../ui/Complaint";
import { useResource } from "../ui/resource";
import { Caption } from "./Caption";
import { OtherWays } from "./OtherWays";

const MOST_UNFINISHED = 2;
const unfinishedGames = () => playerApi.unfinishedGames(MOST_UNFINISHED);

function Resume({ game }: { game: Game }) {
  const variant = variantOf(game);
  if (!variant) return null;
  return (
    <a class="way way--resume" href={addresses.game(game.id)}>
      <Caption
        icon={Play}
        title={t.home.resume}
        note={`${variantName(variant)} · ${opponentOf(game)}`}
      />
    </a>
  );
}

function Unfinished() {
  const games = useResource(unfinishedGames).value?.items;
  return (
    <>
      {games?.map((game) => (
        <Resume key={game.id} game={game} />
      ))}
    </>
  );
}

/** The ways into a game. The computer is one click away, on the terms last chosen. */
export function Ways({ variant, onOptions }: { variant: Variant; onOptions: () => void }) {
  const { route } = useLocation();
  const action = useAction();

  return (
    <div class="ways">
      <div class="ways__pair">
        <button
          type="button"
          class="way way--primary"
          aria-busy={action.busy}
          onClick={() => action.run(async () => route(await playComputer(variant)))}
        >
          <Caption icon={Bot} title={t.home.computer} note={computerTerms(variant)} />
        </button>
        <button
          type="button"
          class="way way--primary"
          title={t.home.computerOptions}
          aria-label={t.home.computerOptions}
          onClick={onOptions}
        >
          <SlidersHorizontal size={22} aria-hidden />
        </button>
      </div>
      <Complaint problem={action.problem} />
      <a class="way" href={addresses.lobby}>
        <Caption
          icon={Users}
          title={t.home.someone}
          note={variant.ratable ? t.home.someoneNote : t.lobby.challenges}
        />
      </a>
      <a class="way" href={addresses.learn}>
        <Caption icon={GraduationCap} title={t.home.learn} note={t.home.learnNote} />
      </a>
      <OtherWays variant={variant} />
      <Unfinished key={myId.value} />
    </div>
  );
}
