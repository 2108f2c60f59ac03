import { Tv } from "lucide-preact";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { addresses } from "../addresses";
import { gameApi } from "../api/resources/games";
import { variantOf } from "../api/resources/variants";
import { myId } from "../api/session";
import type { Game } from "../api/types";
import { GameView } from "../game/GameView";
import { useTable } from "../game/state/useTable";
import { sideOf } from "../players/seats";
import { t } from "../text";
import { Button, LinkButton } from "../ui/buttons/Button";
import { NotFound, Notice, Pending } from "../ui/feedback/Notice";
import { useResource } from "../ui/hooks/resource";
import { useTitle } from "../ui/hooks/title";
import { useTopic } from "../ui/hooks/topic";
import { watchWords } from "./words";

/** Long enough to read the result, and to choose to stay with it. */
const RESULT_SHOWN_MS = 8000;

interface Props {
  onDone: () => void;
}

function GoingOn({ game, onDone }: Props & { game: Game }) {
  const words = watchWords.value;
  const another = useTopic("featured").value?.featured?.some((id) => id !== game.id);
  useLayoutEffect(() => {
    const timer = setTimeout(onDone, RESULT_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [onDone]);
  return (
    <div class="card watch__next" role="status">
      <p>{another ? words.goingOn : t.refusals.game_over}</p>
      <div class="button-row">
        <Button tone="primary" onClick={onDone}>
          {words.next}
        </Button>
        <LinkButton href={addresses.game(game.id)}>{words.stay}</LinkButton>
      </div>
    </div>
  );
}

function OwnGame({ game }: { game: Game }) {
  const words = watchWords.value;
  useTitle(t.shell.watch);
  return (
    <Notice icon={Tv} title={words.own} advice={words.ownAdvice}>
      <LinkButton tone="primary" href={addresses.game(game.id)}>
        {t.challenge.goToGame}
      </LinkButton>
    </Notice>
  );
}

function Followed({ first, onDone }: Props & { first: Game }) {
  const game = useTable(first).game.value;
  const variant = variantOf(first);
  if (!variant) return <NotFound />;
  return (
    <>
      {sideOf(game, myId.value) ? (
        <OwnGame game={game} />
      ) : (
        <GameView first={first} variant={variant} seat={undefined} local={undefined} />
      )}
      {game.outcome && <GoingOn game={game} onDone={onDone} />}
    </>
  );
}

function Loaded({ id, onDone }: Props & { id: string }) {
  const loading = useResource(useCallback(() => gameApi.game(id), [id]));
  if (!loading.value) return <Pending {...loading} />;
  return <Followed first={loading.value} onDone={onDone} />;
}

function NoGame({ last }: { last: string | undefined }) {
  const words = watchWords.value;
  useTitle(t.shell.watch);
  return (
    <Notice icon={Tv} title={words.empty} advice={words.emptyAdvice}>
      <div class="actions watch__ways">
        <LinkButton tone="primary" href={addresses.lobby}>
          {t.home.someone}
        </LinkButton>
        <LinkButton href={addresses.bots()}>{t.home.bot}</LinkButton>
        {last && <LinkButton href={addresses.game(last)}>{words.last}</LinkButton>}
      </div>
    </Notice>
  );
}

/** Follows the best game in play to its end, though a better one may begin, and then the next. */
export function WatchScreen() {
  const topic = useTopic("featured");
  const [{ shown, last }, setGames] = useState<{ shown?: string; last?: string }>({});
  const goOn = useCallback(() => setGames(({ shown }) => ({ last: shown })), []);
  // The topic may name a game for a few seconds after its end.
  const best = topic.value?.featured?.find((id) => id !== last);
  if (!shown && best) setGames({ shown: best, last });

  const id = shown ?? best;
  if (id) return <Loaded key={id} id={id} onDone={goOn} />;
  return topic.value?.featured ? <NoGame last={last} /> : <Pending {...topic} />;
}
