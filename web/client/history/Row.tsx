import { ChartSpline, Download, Star } from "lucide-preact";
import { addresses } from "../addresses";
import { gameApi } from "../api/resources/games";
import { playerApi } from "../api/resources/players";
import type { PastGame } from "../api/types";
import { colourOf } from "../board/appearance";
import { opponentOf } from "../players/opponent";
import { UserName } from "../players/UserName";
import { t } from "../text";
import { formatMoment } from "../text/dates";
import { lookUp } from "../text/lookup";
import { writePoints } from "../text/points";
import { variantName } from "../text/variants";
import { LinkButton } from "../ui/buttons/Button";
import { ErrorMessage } from "../ui/feedback/ErrorMessage";
import { useAction } from "../ui/hooks/action";
import { usePastVariant } from "./pastVariant";

interface Props {
  game: PastGame;
  onMarked: (favourite: boolean) => void;
}

/** A finished game. The link leads to its replay. */
export function Row({ game, onMarked }: Props) {
  const { id, favourite, opponent, points } = game;
  const action = useAction();
  const variant = usePastVariant(game);
  // At one screen the owner of the history played every side, and so neither won nor lost.
  const winner = opponent ? undefined : game.outcome.winner;
  const result = opponent || winner ? game.result : "draw";
  const bot =
    game.seats.length === 2 &&
    game.seats.find(({ side, user }) => side !== game.side && user?.bot)?.user;
  const facts = [
    variant ? variantName(variant) : game.variant,
    opponent && t.side(colourOf(game.side, game.seats.length)),
    game.moves !== null && t.history.length(game.moves),
    game.practice && t.terms.practice,
  ].filter(Boolean);
  const mark = () => playerApi.markFavourite(id, !favourite).then(() => onMarked(!favourite));

  return (
    <li class="history-row" data-tone={winner ? "neutral" : result}>
      <a class="history-row__link" href={addresses.game(id)}>
        <span class="history-row__result">
          {winner
            ? t.outcome.winner(colourOf(winner, game.seats.length))
            : lookUp(t.history.results, result)}
        </span>
        <span class="history-row__opponent">
          {bot ? <UserName user={bot} /> : <bdi>{opponentOf(game)}</bdi>}{" "}
          {typeof opponent?.rank === "number" && (
            <span class="history-row__rank">{t.history.rank(opponent.rank)}</span>
          )}
        </span>
        <span class="history-row__facts">{facts.join(" · ")}</span>
        <time dateTime={game.ended_at}>{formatMoment(game.ended_at)}</time>
        <span class="history-row__points">
          {typeof points === "number" && (
            <>
              {writePoints(points)}{" "}
              <span class="visually-hidden">
                {game.practice ? t.history.practicePointsLabel : t.history.pointsLabel}
              </span>
            </>
          )}
        </span>
      </a>
      <div class="history-row__buttons">
        <button
          type="button"
          class="button button--quiet button--icon star"
          title={t.history.favourite}
          aria-label={t.history.favourite}
          aria-pressed={favourite}
          onClick={() => action.run(mark)}
        >
          <Star size={20} aria-hidden />
        </button>
        <LinkButton
          tone="quiet"
          icon={ChartSpline}
          label={t.game.review}
          href={addresses.review(id)}
        />
        <LinkButton
          tone="quiet"
          icon={Download}
          label={t.history.download}
          href={gameApi.pdnAddress(id)}
          download={`damka-${id}.pdn`}
        />
      </div>
      <ErrorMessage problem={action.problem} />
    </li>
  );
}
